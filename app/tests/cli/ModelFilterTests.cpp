#include "app/tests/cli/Cli.h"
#include "core/assets/Glb.h"
#include "core/tests/GltfFile.h"

namespace standee::test {
namespace {

TEST_F(Cli, AModelsFilterIsSavedDrawnAndBakedIntoTheFilesOfABundle) {
    variables.insert("XDG_CACHE_HOME", pathOf("cache"));
    QImage texture(2, 1, QImage::Format_RGB32);
    texture.fill(Qt::red);
    texture.setPixelColor(1, 0, Qt::blue);
    ASSERT_TRUE(texture.save(pathOf("a.png")));
    GltfFile file;
    file.addTextures({folder.read("a.png")});
    folder.write("a.glb", file.glb());
    const std::string assets = R"("assets": [{"id": "own", "type": "model", "path": "a.glb"},
        {"id": "sharp", "type": "model", "path": "a.glb", "filter": "nearest"}])";
    const std::string scene = R"({"format": "standee", "version": 2, "resolution": [64, 32], "nodes": [
        {"id": 1, "type": "camera", "projection": "orthographic", "height": 1, "position": [1, 0.5, 5]},
        {"id": 2, "type": "model", "asset": "own", "unlit": true},
        {"id": 3, "type": "model", "asset": "sharp", "unlit": true, "position": [1, 0, 0]}], )";
    folder.write("a.standee", scene + assets + '}');
    folder.write("level.standee", scene + R"("project": "p.standee-project"})");
    folder.write("p.standee-project",
                 R"({"format": "standee-project", "version": 1, "levels": ["level.standee"], )" + assets + '}');

    ASSERT_EQ(run({"format", "a.standee"}), silence);
    EXPECT_THAT(folder.read("a.standee"), testing::HasSubstr(R"("version": 2)"));
    EXPECT_THAT(folder.read("a.standee"), testing::HasSubstr(R"("filter": "nearest")"));
    ASSERT_EQ(run({"render", "a.standee", "-o", "shown.png"}), silence);
    // Just left of where red meets blue.
    EXPECT_GT(picture("shown.png").at(14, 28).b, 64);
    EXPECT_EQ(picture("shown.png").at(32 + 14, 28), red);

    for (const auto& [source, exported] :
         {std::pair("a.standee", "out/scene.standee"), std::pair("p.standee-project", "out/level.standee")}) {
        SCOPED_TRACE(source);
        std::filesystem::remove_all(folder.path() / "out");
        ASSERT_EQ(run({"export", source, "--to", "bundle", "-o", "out"}).status, 0);
        EXPECT_THAT(folder.read(exported), testing::Not(testing::HasSubstr("filter")));
        EXPECT_EQ(readGlb(folder.read("out/model-own.glb"))->meshes().at(0).material.filter, Filter::Linear);
        EXPECT_EQ(readGlb(folder.read("out/model-sharp.glb"))->meshes().at(0).material.filter, Filter::Nearest);
    }
}

} // namespace
} // namespace standee::test
