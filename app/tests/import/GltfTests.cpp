// What the editor reads of glTF beyond what a game does: compressed data, WebP, and files with parts missing.

#include "app/tests/import/Importing.h"
#include "core/tests/GltfFile.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

namespace standee::test {
namespace {

class Gltf : public Import {
protected:
    Mesh mesh() {
        const fs::path path = folder.write("a.glb", file.glb());
        library.forget(path);
        return library.geometry(add(path).id)->meshes().at(0);
    }

    Names warnings() const { return sentences(readArt(folder.write("a.glb", file.glb()))->warnings); }

    /// Returns the index of the view. `members` describe what the bytes decode to.
    std::string meshoptView(const std::vector<unsigned char>& bytes, const std::string& members) {
        return file.viewOf(bytes, R"(, "extensions": {"EXT_meshopt_compression": {"buffer": 0, "byteOffset": )" +
                                      std::to_string(file.binarySize()) + R"(, "byteLength": )" +
                                      std::to_string(bytes.size()) + ", " + members + "}}");
    }

    GltfFile file;
};

TEST_F(Gltf, AWebpTextureIsShownAlsoFromADataUri) {
    const Image picture = imageOf({{red, green}, {blue, white}});
    const std::string webp = encoded(picture, "webp");
    file.addTextures({webp});
    file.require("EXT_texture_webp");
    file.top["textures"] = R"([{"extensions": {"EXT_texture_webp": {"source": 0}}}])";
    EXPECT_EQ(textureOf(mesh()), picture);
    file.top["images"] =
        R"([{"uri": "data:image/webp;base64,)" + QByteArray::fromStdString(webp).toBase64().toStdString() + "\"}]";
    EXPECT_EQ(textureOf(mesh()), picture);
}

TEST_F(Gltf, MeshoptIsDecodedWithItsFilterAndRefusedWhenDamaged) {
    // With the exponential filter, each number is a mantissa of 24 bits under an exponent of 8: here 3 × 2¹.
    constexpr uint32_t six = 0x01000003;
    const std::array<uint32_t, 9> positions{0, 0, 0, six, 0, 0, 0, six, 0};
    const std::array<unsigned, 3> corners{0, 2, 1};
    std::vector<unsigned char> vertices(meshopt_encodeVertexBufferBound(3, 12));
    std::vector<unsigned char> indices(meshopt_encodeIndexBufferBound(3, 3));
    meshopt_encodeVertexVersion(0);
    vertices.resize(meshopt_encodeVertexBuffer(vertices.data(), vertices.size(), positions.data(), 3, 12));
    indices.resize(meshopt_encodeIndexBuffer(indices.data(), indices.size(), corners.data(), 3));
    const auto setPositions = [&](const std::string& members) {
        file.attributes["POSITION"] = file.accessorWith(
            R"("type": "VEC3", "count": 3, "componentType": 5126, "bufferView": )" + meshoptView(vertices, members));
    };
    file.require("EXT_meshopt_compression");
    file.primitive = R"(, "indices": )" +
                     file.accessorWith(R"("type": "SCALAR", "count": 3, "componentType": 5123, "bufferView": )" +
                                       meshoptView(indices, R"("mode": "TRIANGLES", "count": 3, "byteStride": 2)"));
    setPositions(R"("mode": "ATTRIBUTES", "filter": "EXPONENTIAL", "count": 3, "byteStride": 12)");
    const Mesh read = mesh();
    EXPECT_THAT(cornersOf(read), testing::UnorderedElementsAre(Vec3(0), Vec3(6, 0, 0), Vec3(0, 6, 0)));
    EXPECT_EQ(read.vertices.at(0).normal, glm::vec3(0, 0, -1));

    setPositions(R"("mode": "ATTRIBUTES", "count": 3, "byteStride": 13)");
    EXPECT_THAT(refusal("a.glb", file.glb()), HasSubstr("extensions.EXT_meshopt_compression"));
    setPositions(R"("mode": "ATTRIBUTES", "count": 400000000, "byteStride": 12)");
    EXPECT_THAT(refusal("a.glb", file.glb()), HasSubstr("1 GiB"));
}

TEST_F(Gltf, DracoIsDecodedWithItsColoursAndRefusedWhenDamaged) {
    const std::array<float, 9> positions{0, 0, 0, 2, 0, 0, 0, 3, 0};
    // In linear light, 51 of 255 is step 124 of sRGB.
    const std::array<uint8_t, 3> color{51, 255, 0};
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    builder.SetAttributeValuesForFace(builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32),
                                      draco::FaceIndex(0), positions.data(), &positions[3], &positions[6]);
    builder.SetPerFaceAttributeValueForFace(builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8),
                                            draco::FaceIndex(0), color.data());
    draco::EncoderBuffer packed;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
    file.require("KHR_draco_mesh_compression");
    file.attributes["POSITION"] = file.accessorWith(R"("type": "VEC3", "count": 3, "componentType": 5126)");
    file.attributes["COLOR_0"] =
        file.accessorWith(R"("type": "VEC3", "count": 3, "componentType": 5121, "normalized": true)");
    const auto setData = [&](size_t length) {
        file.primitive = R"(, "extensions": {"KHR_draco_mesh_compression": {"attributes": {"POSITION": 0, "COLOR_0": 1},
                            "bufferView": )" +
                         file.view({packed.data(), length}) + "}}";
    };
    setData(packed.size());
    const Mesh read = mesh();
    EXPECT_THAT(cornersOf(read), testing::UnorderedElementsAre(Vec3(0), Vec3(2, 0, 0), Vec3(0, 3, 0)));
    EXPECT_EQ(flatColorOf(read), (Color{124, 255, 0}));
    setData(12);
    EXPECT_THAT(refusal("a.glb", file.glb()), HasSubstr("extensions.KHR_draco_mesh_compression"));
}

TEST_F(Gltf, WhatCannotBeShownIsRefusedByName) {
    for (const char* extension : {"KHR_meshopt_compression", "KHR_texture_basisu", "ACME_anything"}) {
        file.require(extension);
        EXPECT_THAT(refusal("a.glb", file.glb()), HasSubstr(extension));
    }
    file = {};
    file.addTextures({"not an image"});
    file.top["textures"] = R"([{"extensions": {"KHR_texture_basisu": {"source": 0}}}])";
    EXPECT_THAT(refusal("a.glb", file.glb()), HasSubstr("KHR_texture_basisu"));
    file = {};
    file.top["buffers"] = R"([{"uri": "far away.bin", "byteLength": 36}])";
    EXPECT_THAT(refusal("a.glb", file.glb()), HasSubstr("far away.bin is missing"));
}

TEST_F(Gltf, WhatIsLeftOutIsNamedAlsoFromTheCache) {
    file.addTextures({encoded(imageOf({{red}}), "png")});
    EXPECT_THAT(warnings(), ElementsAre());
    file.material += R"(, "name": "lamp", "emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0, "texCoord": 1})";
    file.top["scenes"] = R"([{"name": "day", "nodes": [0]}, {"name": "night"}])";
    for (int time = 0; time < 2; ++time)
        EXPECT_THAT(warnings(), ElementsAre(HasSubstr("only \"day\""), HasSubstr("emission of its material \"lamp\"")));
    file = {};
    file.material = R"("extensions": {"KHR_materials_unlit": {}})";
    file.primitive = R"(, "indices": )" + file.accessor<uint8_t>({0, 1, 2, 0, 1, 3}, "SCALAR");
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("tick Unlit"), HasSubstr("meshes[0].primitives[0]")));
}

TEST_F(Gltf, ATextFileReadsAlikeWithAByteOrderMarkOrANameInLatin1) {
    const std::array<float, 9> positions{0, 0, 0, 1, 0, 0, 0, 2, 0};
    folder.write("Mesh Data.bin", {reinterpret_cast<const char*>(positions.data()), sizeof positions});
    const std::string rest = R"("asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "count": 3, "type": "VEC3", "componentType": 5126}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "mesh%20data.bin", "byteLength": 36}]})";
    for (const fs::path& path :
         {folder.write("a.GLTF", "\xef\xbb\xbf{\r\n" + rest), folder.write("b.gltf", "{\"extras\": \"\xe9\", " + rest)})
        EXPECT_EQ(library.geometry(add(path).id)->bounds().max, Vec3(1, 2, 0)) << path;
}

} // namespace
} // namespace standee::test
