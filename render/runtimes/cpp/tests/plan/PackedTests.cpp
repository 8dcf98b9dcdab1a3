#include "render/runtimes/cpp/tests/plan/Answers.h"
#include "render/runtimes/cpp/tests/plan/Sandbox.h"

namespace standee::runtime {
namespace {

using namespace testing;

using Pack = std::map<std::string, std::string>;

Scene::FileReader readerOf(const Pack& pack) {
    return
        [&pack](const std::string& path) { return pack.contains(path) ? std::optional(pack.at(path)) : std::nullopt; };
}

TEST(RuntimePacked, LoadsAProjectWithItsPrefabsAndTerrainAsItDoesFromTheDisk) {
    const std::filesystem::path root = pathFromUtf8(STANDEE_SOURCE_DIR);
    // The prefix is on no disk, so no file can come from there.
    const Scene::FileReader read = [&root](const std::string& path) -> std::optional<std::string> {
        EXPECT_THAT(path, AllOf(StartsWith("пак/"), Not(HasSubstr(".."))));
        std::ifstream file(root / pathFromUtf8(path.substr(path.find('/') + 1)), std::ios::binary);
        return std::string(std::istreambuf_iterator<char>(file), {});
    };
    for (const std::string name : {"hamlet/hamlet", "hills/hills"}) {
        const std::string path = "render/runtimes/tests/" + name + ".standee-project";
        const Project packed(pathFromUtf8("пак/" + path), read), loose(root / path);
        ASSERT_EQ(packed.levels(), loose.levels());
        for (const std::string& level : loose.levels()) {
            const Scene actual = packed.loadLevel(level), expected = loose.loadLevel(level);
            for (const std::string& prefab : expected.prefabs())
                for (const Scene& scene : {actual, expected})
                    scene.spawnPrefab(prefab);
            EXPECT_THAT(actual.warnings(), IsEmpty());
            EXPECT_EQ(Answer::of(actual.nodes()), Answer::of(expected.nodes()));
            const Plan plan = expected.plan({}, Convention::Gl, true);
            for (const Draw& draw : plan.cameras.at(0).draws)
                EXPECT_EQ(actual.texture(draw.asset).rgba, expected.texture(draw.asset).rgba);
        }
    }
}

TEST(RuntimePacked, FindsABundlesFilesReloadsThemAndNamesOneThatIsMissing) {
    const auto art = [](const char* name) { return *readFile(conformanceFolder / "art" / name); };
    Pack pack{{"/data/levels.json", R"({"levels": ["風"]})"},
              {"/data/風.standee", R"({"format": "standee", "version": 1, "assets": [
                  {"id": "a", "type": "image", "path": "art\\a.png"}, {"id": "m", "type": "model", "path": "../m.glb"}]})"},
              {"/data/art/a.png", art("strip.png")},
              {"/m.glb", art("panels.glb")}};
    EXPECT_THAT(Project("/data", readerOf(pack)).levels(), ElementsAre("風"));
    const Scene scene("/data/", readerOf(pack));
    EXPECT_THAT(scene.meshes("m"), Not(IsEmpty()));
    pack["/data/art/a.png"] = art("ring.png");
    EXPECT_FALSE(scene.reloadIfChanged().changed);
    scene.reload();
    EXPECT_EQ(scene.texture("a").width, 32);

    const Project project("/data", readerOf(pack));
    pack["/data/levels.json"] = R"({"levels": ["風", "new"]})";
    pack["/data/new.standee"] = pack["../../up/scene.standee"] = R"({"format": "standee", "version": 1})";
    EXPECT_NO_THROW(project.loadLevel("new"));
    EXPECT_NO_THROW(Scene("../../up", readerOf(pack)));

    pack.erase("/m.glb");
    EXPECT_THAT([&] { scene.reload(); }, isRefusedWith("風.standee", "m.glb", "no such file"));
    EXPECT_THAT([&] { Scene("", readerOf(pack)); }, isRefusedWith("scene.standee", "no such file"));
    EXPECT_THAT([&] { Scene("/data", Scene::FileReader()); }, isRefusedWith("empty"));
    EXPECT_THROW(Scene("/data", [](const std::string&) -> std::string { throw std::logic_error("oops"); }),
                 std::logic_error);
    EXPECT_NO_THROW(Scene(conformanceFolder / "model.standee"));
}

} // namespace
} // namespace standee::runtime
