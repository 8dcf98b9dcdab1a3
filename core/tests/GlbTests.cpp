// The reader of glTF that games use. Expected values follow from the specification of glTF 2.0 and its extensions.

#include "core/assets/Glb.h"
#include "core/assets/MeshEdits.h"
#include "core/tests/GltfFile.h"

namespace standee::test {
namespace {

class Glb : public testing::Test {
protected:
    /// Throws when the file is refused, which fails the test.
    Geometry geometry() const {
        Result<Geometry> read = readGlb(file.glb(), folder.path());
        return read ? std::move(*read) : throw std::runtime_error(read.error().str());
    }

    Mesh mesh() const { return geometry().meshes().at(0); }
    std::string refusal() const {
        const Result<Geometry> read = readGlb(file.glb(), folder.path());
        return read ? "it was read" : read.error().str();
    }

    void expectCorners(const std::vector<Vec3>& expected) const {
        const std::vector<Vec3> corners = cornersOf(mesh());
        ASSERT_EQ(corners.size(), expected.size());
        for (size_t index = 0; index < corners.size(); ++index)
            EXPECT_THAT(corners[index], isNear(expected[index], 1e-4)) << index;
    }

    void expectUv(size_t vertex, const Vec2& expected) const {
        EXPECT_THAT(Vec2(mesh().vertices.at(vertex).uv), isNearVector(expected, 1e-5));
    }

    GltfFile file;
    TemporaryFolder folder;
};

TEST_F(Glb, QuantisedAttributesAreScaledByTheirNodeAndTheirTextureTransform) {
    file.require("KHR_mesh_quantization");
    file.addTextures({tgaFile(imageOf({{red}}))});
    file.attributes["POSITION"] =
        file.accessorWith(R"("type": "VEC3", "count": 3, "componentType": 5123, "bufferView": )" +
                          file.viewOf<uint16_t>({0, 0, 0, 9, 400, 0, 0, 9, 0, 200, 0, 9}, R"(, "byteStride": 8)"));
    file.attributes["NORMAL"] =
        file.accessor<int8_t>({0, 0, -128, 0, 0, -127, 0, 0, -127}, "VEC3", R"(, "normalized": true)");
    file.attributes["TEXCOORD_0"] = file.accessor<uint8_t>({0, 0, 51, 0, 0, 255}, "VEC2", R"(, "normalized": true)");
    file.top["nodes"] = R"([{"mesh": 0, "scale": [0.01, 0.01, 0.01], "translation": [-1, 0, 0]}])";
    file.material = R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
                       {"KHR_texture_transform": {"scale": [5, 1], "offset": [0, 0.5]}}}})";
    expectCorners({{-1, 0, 0}, {3, 0, 0}, {-1, 2, 0}});
    EXPECT_EQ(mesh().vertices.at(0).normal, glm::vec3(0, 0, -1));
    expectUv(1, {1, 0.5});
}

TEST_F(Glb, ATextureTransformTurnsAndMayChooseAnotherUvSet) {
    file.addTextures({tgaFile(imageOf({{red}}))});
    file.attributes["TEXCOORD_1"] = file.accessor<float>({0, 0, 0.5, 0, 0, 0.5}, "VEC2");
    file.material = R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "texCoord": 1}})";
    expectUv(1, {0.5, 0});
    file.material = R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
                       {"KHR_texture_transform": {"texCoord": 1, "rotation": 1.5707963, "scale": [2, 4]}}}})";
    expectUv(1, {0, -1});
    expectUv(2, {2, 0});
}

TEST_F(Glb, ASparseAccessorReplacesValuesAndMorphTargetsGoByTheNodesWeightsOrElseTheMeshs) {
    const std::string sparse = file.accessorWith(
        R"("type": "VEC3", "count": 3, "componentType": 5126, "sparse": {"count": 1, "values": {"bufferView": )" +
        file.viewOf<float>({0, 4, 0}) + R"(}, "indices": {"componentType": 5121, "bufferView": )" +
        file.viewOf<uint8_t>({2}) + "}}");
    file.primitive = R"(, "targets": [{"POSITION": 0}, {"POSITION": )" + sparse + "}]";
    expectCorners({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}});
    file.mesh = R"(, "weights": [1, 0.5])";
    expectCorners({{0, 0, 0}, {2, 0, 0}, {0, 4, 0}});
    file.top["nodes"] = R"([{"mesh": 0, "weights": [0, 1]}])";
    expectCorners({{0, 0, 0}, {1, 0, 0}, {0, 5, 0}});
}

TEST_F(Glb, ASkinUsesEverySetOfJointsAndIgnoresItsOwnNodesTransform) {
    file.attributes["JOINTS_0"] = file.accessor(std::vector<uint8_t>(12, 0), "VEC4");
    file.attributes["WEIGHTS_0"] = file.accessor<float>({1, 0, 0, 0, 0.5, 0, 0, 0, 0, 0, 0, 0}, "VEC4");
    file.attributes["JOINTS_1"] = file.accessor(std::vector<uint8_t>(12, 1), "VEC4");
    file.attributes["WEIGHTS_1"] = file.accessor<float>({0, 0, 0, 0, 0.5, 0, 0, 0, 0, 0, 0, 1}, "VEC4");
    const std::string binds = file.accessor<float>(
        {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -1, 1}, "MAT4");
    file.top["skins"] = R"([{"joints": [1, 2], "inverseBindMatrices": )" + binds + "}]";
    file.top["nodes"] = R"([{"mesh": 0, "skin": 0, "translation": [50, 0, 0]},
                            {"translation": [0, 1, 0], "children": [2]}, {"translation": [0, 0, 5]}])";
    for (const char* scenes : {R"([{"nodes": [0, 1]}])", R"([{"nodes": [0]}])"}) {
        file.top["scenes"] = scenes;
        expectCorners({{0, 1, 0}, {1, 1, 2}, {0, 2, 4}});
    }
}

TEST_F(Glb, InstancesArePlacedWithinTheirNode) {
    file.require("EXT_mesh_gpu_instancing");
    const std::string translations = file.accessor<float>({0, 0, 0, 5, 0, 0}, "VEC3");
    const std::string rotations =
        file.accessor<int8_t>({0, 0, 0, 127, 0, 0, 90, 90}, "VEC4", R"(, "normalized": true)");
    const std::string scales = file.accessor<float>({1, 1, 1, 3, 1, 1}, "VEC3");
    file.top["nodes"] = R"([{"mesh": 0, "scale": [2, 2, 2], "extensions": {"EXT_mesh_gpu_instancing": {"attributes":
        {"TRANSLATION": )" +
                        translations + R"(, "ROTATION": )" + rotations + R"(, "SCALE": )" + scales + "}}}}]";
    expectCorners({{0, 0, 0}, {2, 0, 0}, {0, 2, 0}, {10, 0, 0}, {10, 6, 0}, {8, 0, 0}});
}

TEST_F(Glb, StripsAndFansKeepTheirWindingAndLinesAreNoTriangles) {
    file.attributes["POSITION"] = file.accessor<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, "VEC3");
    file.primitive = R"(, "mode": 5)";
    expectCorners({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}});
    file.primitive = R"(, "mode": 6, "indices": )" + file.accessor<uint8_t>({0, 1, 3, 2}, "SCALAR");
    expectCorners({{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 0, 0}, {1, 1, 0}, {0, 1, 0}});
    file.primitive = R"(, "mode": 3)";
    EXPECT_EQ(refusal(), "the model has no triangles");
}

TEST_F(Glb, OnlyTheVisibleNodesOfTheDefaultSceneAreShown) {
    file.require("KHR_node_visibility");
    file.top["nodes"] = R"([{"mesh": 0}, {"mesh": 0, "translation": [0, 0, 1]}, {"mesh": 0, "translation": [0, 0, 2]},
                            {"children": [2], "extensions": {"KHR_node_visibility": {"visible": false}}}])";
    file.top["scenes"] = R"([{"nodes": [0]}, {"nodes": [1, 3]}])";
    EXPECT_EQ(geometry().bounds().max.z, 0);
    file.top["scene"] = "1";
    EXPECT_EQ(geometry().bounds().min.z, 1);
    EXPECT_EQ(geometry().bounds().max.z, 1);
}

TEST_F(Glb, EachKindOfMaterialGivesItsColour) {
    // In linear light, 0.2, 0.05 and 0.02 are these steps of sRGB.
    constexpr Color brown{124, 63, 39};
    const std::string base = R"("pbrMetallicRoughness": {"baseColorFactor": [0.2, 0.05, 0.02, 1]})";
    const std::vector<std::string> materials{
        base, R"("extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0.2, 0.05, 0.02, 1]}})",
        R"("pbrMetallicRoughness": {"baseColorFactor": [0.1, 0.05, 0, 1]}, "emissiveFactor": [0.05, 0, 0.01],
           "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 2}})",
        base + R"(, "emissiveFactor": [1, 1, 1], "extensions": {"KHR_materials_unlit": {}})"};
    for (const std::string& material : materials) {
        file.material = material;
        EXPECT_EQ(flatColorOf(mesh()), brown) << material;
    }
    file.material = base + R"(, "extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}})";
    EXPECT_EQ(mesh().material.alphaMode, AlphaMode::Translucent);
    EXPECT_LT(flatColorOf(mesh()).a, 128);

    file.require("KHR_materials_variants");
    file.top["materials"] = "[{" + base + "}, {}]";
    file.primitive = R"(, "extensions": {"KHR_materials_variants": {"mappings": [{"material": 1, "variants": [0]}]}})";
    EXPECT_EQ(flatColorOf(mesh()), brown);
}

TEST_F(Glb, AnEmissiveTextureIsAddedToTheBaseColour) {
    file.addTextures({tgaFile(imageOf({{red}})), tgaFile(imageOf({{black, white}}))});
    const std::string glow = R"(, "emissiveFactor": [0, 0.2, 0], "emissiveTexture": {"index": 1})";
    file.material += glow;
    EXPECT_EQ(textureOf(mesh()), imageOf({{red, {255, 124, 0}}}));
    file.material = R"("pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 1]})" + glow;
    EXPECT_EQ(textureOf(mesh()), imageOf({{blue, {0, 124, 255}}}));
    EXPECT_EQ(flatColorOf(mesh()), white);
}

TEST_F(Glb, AGameReadsATextureBesideTheFileOrAFallbackAndRefusesAMissingOne) {
    file.addTextures({""});
    file.top["images"] = R"([{"uri": "a%20b+c.tga"}, {"uri": "a.webp"}])";
    file.top["textures"] = R"([{"source": 0, "extensions": {"EXT_texture_webp": {"source": 1}}}])";
    EXPECT_THAT(refusal(), testing::HasSubstr("a%20b+c.tga is missing"));
    folder.write("a b+c.tga", tgaFile(imageOf({{green}})));
    EXPECT_EQ(textureOf(mesh()), imageOf({{green}}));
    file.top["textures"] = R"([{"extensions": {"EXT_texture_webp": {"source": 1}}}])";
    EXPECT_THAT(refusal(), testing::HasSubstr("EXT_texture_webp; export a bundle"));
}

TEST_F(Glb, ARequiredExtensionThatIsNotHonouredIsRefusedByName) {
    for (const char* extension : {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression",
                                  "EXT_texture_webp", "KHR_texture_basisu", "ACME_anything"}) {
        file.require(extension);
        EXPECT_THAT(refusal(), testing::HasSubstr(extension));
    }
    file.require("KHR_lights_punctual");
    EXPECT_EQ(refusal(), "it was read");
}

TEST_F(Glb, DamageIsRefusedWithItsPlace) {
    const std::vector<std::array<std::string, 3>> cases{
        {"nodes", R"([{"mesh": 4}])", "nodes[0].mesh"},
        {"nodes", R"([{"mesh": 0, "children": [0]}])", "nodes[0].children[0]"},
        {"nodes", R"([{"mesh": 0, "scale": "big"}])", "nodes[0].scale"},
        {"nodes", "[\n{,}]", "2:2"},
        {"bufferViews", R"([{"buffer": 0, "byteLength": 40}])", "bufferViews[0]"},
        {"accessors", R"([{"bufferView": 0, "count": 4, "type": "VEC3", "componentType": 5126}])", "accessors[0]"},
        {"accessors", R"([{"count": 3, "type": "VEC3", "componentType": 5126}])", "accessors[0].bufferView"},
        {"accessors", R"([{"count": 4000000000, "type": "VEC3", "componentType": 5126, "sparse": {}}])", "1 GiB"}};
    for (const auto& each : cases) {
        file.top = {{each[0], each[1]}};
        EXPECT_THAT(refusal(), testing::HasSubstr(each[2]));
    }
}

TEST_F(Glb, ACutOrMutatedFileIsRefusedOrGivesSoundMeshes) {
    file.addTextures({tgaFile(imageOf({{red, green}}))});
    file.attributes["JOINTS_0"] = file.accessor(std::vector<uint8_t>(12, 0), "VEC4");
    file.attributes["WEIGHTS_0"] = file.attributes["COLOR_0"] = file.accessor(std::vector<float>(12, 1), "VEC4");
    file.primitive = R"(, "mode": 4, "targets": [{"POSITION": 0}], "indices": )" +
                     file.accessor<uint16_t>({0, 1, 2}, "SCALAR", R"(, "byteOffset": 0)");
    file.material += R"(, "emissiveFactor": [0, 1, 0], "emissiveTexture": {"index": 0})";
    file.top["skins"] = R"([{"joints": [1]}])";
    file.top["nodes"] = R"([{"mesh": 0, "skin": 0, "weights": [1], "children": [1]},
        {"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}])";
    ASSERT_EQ(refusal(), "it was read");
    const std::string whole = file.glb();
    for (size_t length = 0; length < whole.size(); length += 7)
        EXPECT_FALSE(readGlb(whole.substr(0, length))) << length;

    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < 1500; ++round) {
        std::string bytes = whole;
        // Most changes are to a digit, which keeps the JSON valid.
        const size_t anywhere = random() % bytes.size(), digit = bytes.find_first_of("0123456789", anywhere);
        if (digit != std::string::npos && round % 4 != 0)
            bytes[digit] = static_cast<char>('0' + random() % 10);
        else
            bytes[anywhere] = static_cast<char>(random());
        const Result<Geometry> read = readGlb(bytes);
        accepted += read ? 1 : 0;
        for (const Mesh& each : read ? read->meshes() : MeshList())
            for (const Vec3& corner : cornersOf(each))
                ASSERT_TRUE(std::isfinite(corner.x + corner.y + corner.z)) << round;
    }
    EXPECT_GT(accepted, 100);
}

TEST_F(Glb, AFilterOverridesTheSamplersAndCopiesNothingThatItLeavesAlone) {
    file.addTextures({tgaFile(imageOf({{red}}))});
    const auto smooth = std::make_shared<const Geometry>(geometry());
    EXPECT_EQ(withFilter(smooth, ModelFilter::Auto), smooth);
    EXPECT_EQ(withFilter(smooth, ModelFilter::Linear), smooth);
    const auto sharp = withFilter(smooth, ModelFilter::Nearest);
    EXPECT_EQ(sharp->meshes().at(0).material.filter, Filter::Nearest);
    EXPECT_FALSE(sharp->meshes().at(0).material.mipmaps);
    EXPECT_EQ(withFilter(sharp, ModelFilter::Linear)->meshes().at(0).material.filter, Filter::Linear);
}

} // namespace
} // namespace standee::test
