#include "app/codecs/Models.h"
#include "app/tests/import/Portraits.h"
#include "core/tests/GltfFile.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <span>

#include <sys/wait.h>
#include <unistd.h>

namespace standee::test {
namespace {

class Models : public Import {
protected:
    /// A square of one unit in XY, with the given lines as its material.
    fs::path square(const std::string& material) const {
        folder.write("a.mtl", "newmtl m\n" + material + '\n');
        return folder.write("a.obj",
                            "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                            "usemtl m\nf 1/1 2/2 3/3 4/4\n");
    }

    /// A triangle with a material. `colors` is empty, or the red, green, blue and alpha of each of its corners.
    fs::path fbx(const QString& creator, const QString& diffuse, const QString& colors = {}) const {
        const QString layer = R"(LayerElementColor: 0 {
                MappingInformationType: "ByPolygonVertex"
                ReferenceInformationType: "Direct"
                Colors: *12 { a: %1,%1,%1 }
            }
            Layer: 0 { LayerElement: { Type: "LayerElementColor"
                                       TypedIndex: 0 } })";
        const QString text = R"(; FBX 7.4.0 project file
            FBXHeaderExtension: { FBXVersion: 7400
                                  Creator: "%1" }
            Objects: {
                Geometry: 1, "Geometry::g", "Mesh" {
                    Vertices: *9 { a: 0,0,0,1,0,0,0,1,0 }
                    PolygonVertexIndex: *3 { a: 0,1,-3 }
                    LayerElementMaterial: 0 {
                        MappingInformationType: "AllSame"
                        ReferenceInformationType: "IndexToDirect"
                        Materials: *1 { a: 0 }
                    }
                    Layer: 1 { LayerElement: { Type: "LayerElementMaterial"
                                               TypedIndex: 0 } }
                    %3
                }
                Model: 2, "Model::o", "Mesh" { Version: 232 }
                Material: 3, "Material::m", "" { Properties70: { P: "DiffuseColor", "Color", "", "A",%2 } }
            }
            Connections: { C: "OO",2,0
                           C: "OO",1,2
                           C: "OO",3,2 }
            )";
        return folder.write("a.fbx",
                            text.arg(creator, diffuse, colors.isEmpty() ? "" : layer.arg(colors)).toStdString());
    }

    Mesh meshOf(const fs::path& file) {
        library.forget(file);
        return library.geometry(add(file).id)->meshes().at(0);
    }
};

TEST_F(Models, ATextureIsFoundByTheEndOfItsPathAndStandsUpright) {
    const Image texture = imageOf({{red}, {blue}});
    write("Textures/Skin.png", texture);
    const Mesh mesh = meshOf(square("Kd 0.5 0.5 0.5\nmap_Kd C:\\work\\textures\\skin.png"));
    EXPECT_EQ(textureOf(mesh), texture);
    EXPECT_EQ(mesh.material.baseColor, glm::vec4(1));
    for (const MeshVertex& vertex : mesh.vertices)
        EXPECT_EQ(vertex.uv, glm::vec2(vertex.position.x, 1 - vertex.position.y));
}

TEST_F(Models, AChangedTextureIsSeenThroughTheCache) {
    const fs::path file = square("map_Kd a.png");
    EXPECT_THAT(sentences(readArt(file)->warnings), ElementsAre(HasSubstr("a.png is missing")));
    for (const Color color : {red, green}) {
        write("a.png", imageOf({{color}}));
        EXPECT_EQ(textureOf(meshOf(file)), imageOf({{color}}));
    }
}

TEST_F(Models, MaterialsKeepTheirColourAndTheirKindOfTransparency) {
    const Material glass = meshOf(square("Kd 1 0.5 0\nd 0.25")).material;
    EXPECT_THAT(glm::dvec4(glass.baseColor), isNearVector(glm::dvec4(1, 0.5, 0, 0.25), 1e-3));
    EXPECT_EQ(glass.alphaMode, AlphaMode::Translucent);
    write("leaf.png", imageOf({{green, transparent}}));
    EXPECT_EQ(meshOf(square("map_Kd leaf.png")).material.alphaMode, AlphaMode::Cutout);
    const Mesh painted = meshOf(folder.write("b.obj", "v 0 0 0 1 0.5 0\nv 1 0 0 1 0.5 0\nv 0 1 0 1 0.5 0\nf 1 2 3\n"));
    EXPECT_THAT(glm::dvec4(painted.vertices.at(0).color * painted.material.baseColor),
                isNearVector(glm::dvec4(1, 0.5, 0, 1), 1e-3));
}

TEST_F(Models, BlendersMaterialsAreInLinearLightButNotItsVertexColours) {
    // By IEC 61966-2-1, 0.2, 0.05 and 0.02 in linear light are these steps of sRGB.
    constexpr Color brown{124, 63, 39};
    const QString blender = "Blender (stable FBX IO) - 3.4.1 - 4.37.1";
    EXPECT_EQ(flatColorOf(meshOf(fbx(blender, "0.2,0.05,0.02"))), brown);
    EXPECT_EQ(flatColorOf(meshOf(fbx(blender, "1,1,1", "0.2,0.4,0.6,1"))), (Color{51, 102, 153}));
    EXPECT_EQ(flatColorOf(meshOf(fbx("Another", "0.2,0.4,0.6"))), (Color{51, 102, 153}));

    const fs::path file = square("");
    for (const std::string comment : {"# Blender 4.2.0 MTL File: 'None'", "# Blender MTL File: 'a.blend'"})
        for (const char* colors : {"Kd 0.2 0.05 0.02\n", "Kd 0.1 0 0\nKe 0.1 0.05 0.02\n"}) {
            folder.write("a.mtl", comment + "\nnewmtl m\n" + colors);
            EXPECT_EQ(flatColorOf(meshOf(file)), brown) << comment << colors;
        }
    EXPECT_EQ(flatColorOf(meshOf(square("# Blender is not what wrote this\nKd 0.2 0.4 0.6"))), (Color{51, 102, 153}));
}

TEST_F(Models, OnlyPaintedVertexColoursReplaceTheMaterials) {
    EXPECT_EQ(flatColorOf(meshOf(fbx("Another", "1,0,0", "1,1,1,1"))), red);
    EXPECT_EQ(flatColorOf(meshOf(fbx("Another", "0.8,0.8,0.8", "0,1,0,1"))), green);
    EXPECT_EQ(flatColorOf(meshOf(folder.write("b.obj", "v 0 0 0 1 1 1\nv 1 0 0 1 1 1\nv 0 1 0 1 1 1\nf 1 2 3\n"))),
              white);

    folder.write("c.mtl", "newmtl m\nKd 1 0 0\n");
    const Asset mixed = add(folder.write("c.obj", "mtllib c.mtl\no a\nv 0 0 0 0 1 0\nv 1 0 0 0 1 0\nv 0 1 0 0 1 0\n"
                                                  "usemtl m\nf 1 2 3\no b\nv 0 0 1\nv 1 0 1\nv 0 1 1\nf 4 5 6\n"));
    std::vector<Color> colors;
    for (const Mesh& mesh : library.geometry(mixed.id)->meshes())
        colors.push_back(flatColorOf(mesh));
    EXPECT_THAT(colors, testing::UnorderedElementsAre(red, green));
}

TEST_F(Models, APixelArtTextureIsSharpAndAnotherIsSmooth) {
    write("a.png", imageOf({{red, blue}, {blue, red}}));
    const Material sharp = meshOf(square("map_Kd a.png")).material;
    EXPECT_EQ(sharp.filter, Filter::Nearest);
    EXPECT_FALSE(sharp.mipmaps);
    write("a.png", noise({64, 64}));
    const Material smooth = meshOf(square("map_Kd a.png")).material;
    EXPECT_EQ(smooth.filter, Filter::Linear);
    EXPECT_TRUE(smooth.mipmaps);
}

TEST_F(Models, ABlendFileThatIsTooNewSaysWhatToDoAndAnOldOneIsDamaged) {
    using namespace std::string_literals;
    // Plain, with the header of Blender 5, with Zstandard's signature, and as a stored block of gzip.
    for (const std::string& start : {"BLENDER-v402"s, "BLENDER17-01v0500"s, "\x28\xb5\x2f\xfd"s,
                                     "\x1f\x8b\x08\0\0\0\0\0\0\x03\x01\x0c\0\xf3\xff"s + "BLENDER-v293"})
        EXPECT_THAT(refusal("a.blend", start + std::string(64, 'x')), HasSubstr("Export → glTF 2.0"));
    EXPECT_THAT(refusal("a.blend", "BLENDER-v279" + std::string(64, 'x')), HasSubstr("damaged"));
}

TEST_F(Models, ColladaInCentimetresWithZUpComesOutInMetresWithYUp) {
    const Asset asset = add(folder.write("a.dae", R"(<COLLADA version="1.4.1">
        <asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
        <library_geometries><geometry id="g"><mesh>
          <source id="p"><float_array id="f" count="9">0 0 0 100 0 0 0 0 200</float_array><technique_common>
            <accessor source="#f" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor>
          </technique_common></source>
          <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
          <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
        </mesh></geometry></library_geometries>
        <library_visual_scenes><visual_scene id="s"><node><instance_geometry url="#g"/></node></visual_scene>
        </library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)"));
    EXPECT_THAT(library.geometry(asset.id)->bounds().max, isNear({1, 2, 0}, 1e-5));
}

TEST_F(Models, WhatCannotBeDrawnIsRefusedAndSlowReadingIsStopped) {
    EXPECT_THAT(refusal("lines.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n"), HasSubstr("no triangles"));
    EXPECT_THAT(refusal("a.glb", "glTF and then nothing of use"), HasSubstr("damaged"));
    EXPECT_THAT(refusal("a.fbx", ""), HasSubstr("empty"));
    EXPECT_THAT(convertModel(square(""), {}, std::chrono::milliseconds(0)).error().str(), HasSubstr("stopped"));
}

/// Asks Assimp itself, in a process of its own. A triangle that lies nowhere does not count.
bool assimpFindsTriangles(const fs::path& file) {
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        Assimp::Importer importer;
        importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
        if (const aiScene* scene = importer.ReadFile(file.string(), aiProcess_Triangulate))
            for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes))
                for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces))
                    if (face.mNumIndices == 3 &&
                        std::isfinite(mesh->mVertices[face.mIndices[0] % mesh->mNumVertices].Length()))
                        _exit(0);
        _exit(1);
    }
    int status = 1;
    waitpid(child, &status, 0);
    return status == 0;
}

TEST_F(Models, EveryOrdinaryTestModelOfAssimpIsDrawnOrRefusedByName) {
    const fs::path root = "/usr/share/assimp/models";
    if (!fs::exists(root))
        GTEST_SKIP() << "the package assimp-testmodels is not installed";
    std::map<fs::path, bool> files;
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
        const std::string name = entry.path().lexically_relative(root).string();
        if (entry.is_regular_file() && hasModelExtension(name) && !name.starts_with("invalid") &&
            !name.starts_with("fuzz"))
            files[name] = assimpFindsTriangles(entry.path());
    }
    // glTF 2 is not read by Assimp. The first of these needs an extension, without which it is white. Assimp gives up
    // on the others for a fault in a part that Standee does not use.
    files.at("glTF2/BoxTextured-glTF-techniqueWebGL/BoxTextured.gltf") = false;
    for (const char* name :
         {"issue_3269/texcoord_crash.gltf", "wrongTypes/badNumber.gltf", "wrongTypes/badString.gltf"})
        files.at(fs::path("glTF2") / name) = true;
    Portraits portraits;
    size_t imported = 0;
    Names blank;
    for (const auto& [name, hasTriangles] : files) {
        SCOPED_TRACE(name);
        const auto art = readArt(root / name);
        EXPECT_EQ(static_cast<bool>(art), hasTriangles) << (art ? "" : art.error().str());
        if (!art) {
            EXPECT_THAT(art.error().str(), HasSubstr(name.string() + " cannot be imported"));
            continue;
        }
        header = {};
        const Image image = portraits.draw(put(assetFor(*art, header, folder.path())), library, name.string());
        if (image == Image(image.size, Portraits::background))
            blank.push_back(name);
        ++imported;
    }
    EXPECT_GT(imported, 300U);
    // The corners of their triangles lie on one line.
    EXPECT_THAT(blank, ElementsAre("OBJ/number_formats.obj", "OFF/invalid.off"));
    std::cout << files.size() << " models: " << imported << " imported, " << files.size() - imported << " refused\n";
}

} // namespace
} // namespace standee::test
