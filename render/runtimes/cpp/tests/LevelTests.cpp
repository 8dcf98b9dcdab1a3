// Levels and prefabs. The project is described in render/runtimes/tests/hamlet/README.md.

#include "render/runtimes/cpp/tests/Canvas.h"
#include "render/runtimes/cpp/tests/Exported.h"
#include "render/runtimes/cpp/tests/plan/Sandbox.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

// The renderer's own pointer, which has the name of a macro of libepoxy.
#pragma push_macro("glTexSubImage3D")
#undef glTexSubImage3D
namespace standee {
extern PFNGLTEXSUBIMAGE3DPROC glTexSubImage3D;
constexpr PFNGLTEXSUBIMAGE3DPROC& uploadTexels = glTexSubImage3D;
} // namespace standee
#pragma pop_macro("glTexSubImage3D")

namespace standee::runtime {
namespace {

using namespace testing;
namespace fs = std::filesystem;

const fs::path hamletFolder = STANDEE_SOURCE_DIR "/render/runtimes/tests/hamlet";
const fs::path hamletProject = hamletFolder / "hamlet.standee-project";
const fs::path hillsProject = STANDEE_SOURCE_DIR "/render/runtimes/tests/hills/hills.standee-project";
const std::string awkwardLevel = "мельница #1 風", awkwardPrefab = "фонарь 灯";

/// Counts the calls to one of OpenGL's functions while it lives.
template <auto& function>
class CallCounter;

template <class... Arguments, void (*&function)(Arguments...)>
class CallCounter<function> {
public:
    /// The function must have been called before, so that the renderer has looked it up.
    CallCounter() {
        original = function;
        calls = 0;
        function = [](Arguments... arguments) {
            ++calls;
            original(arguments...);
        };
    }
    CallCounter(const CallCounter&) = delete;
    ~CallCounter() { function = original; }

    static inline int calls = 0;

private:
    static inline void (*original)(Arguments...) = nullptr;
};

class RuntimeLevels : public WithContext {
protected:
    RuntimeLevels() {
        std::string name = TempDir() + "standee-XXXXXX";
        folder = mkdtemp(name.data());
    }
    ~RuntimeLevels() override { fs::remove_all(folder); }

    void write(const std::string& name, const std::string& text) const { std::ofstream(folder / name) << text; }

    /// Two levels that use the same picture and model under different ids.
    void writeBundle() const {
        fs::copy(conformanceFolder / "art", folder);
        write("levels.json", R"({"levels": ["town", ")" + awkwardLevel + "\"]}");
        for (const std::string& level : {std::string("town"), awkwardLevel}) {
            std::string text = R"({"format": "standee", "version": 1, "assets": [
                {"id": "@", "type": "image", "path": "ring.png", "frames": [{"name": "@", "rect": [2, 2, 28, 28]}]},
                {"id": "@ panels", "type": "model", "path": "panels.glb"}], "nodes": [
                {"id": 1, "type": "camera", "position": [0, 0, 10]},
                {"id": 2, "type": "sprite", "name": "Hero", "position": [0, 1, 0], "asset": "@"},
                {"id": 3, "type": "model", "position": [0, -2, 0], "asset": "@ panels"}], "prefabs": [
                {"name": "empty", "nodes": []},
                {"name": "broken", "nodes": [{"id": 1, "type": "group"}, {"id": 2, "type": "sprite", "asset": "gone"}]},
                {"name": ")" + awkwardPrefab +
                               R"(", "nodes": [
                  {"id": 1, "type": "group", "name": "Post", "position": [1, 0, 0]},
                  {"id": 2, "type": "sprite", "name": "Glow", "parent": 1, "position": [0, 2, 0], "asset": "@"},
                  {"id": 3, "type": "sprite", "name": "Shadow"}]}]})";
            for (size_t at = text.find('@'); at != std::string::npos; at = text.find('@', at))
                text.replace(at, 1, level);
            write(level + ".standee", text);
        }
    }

    static std::vector<uint32_t> pictureOf(const Scene& scene) {
        const Canvas canvas(400, 300);
        Renderer(scene).draw({.width = 400, .height = 300, .orbit = 20});
        return canvas.pixels();
    }

    /// Checks the hamlet's town, and its mill with a spawned gate, against the scene that is written out.
    static void expectHamlet(const Project& project) {
        EXPECT_THAT(project.levels(), ElementsAre("town", "mill"));
        const Scene writtenOut(hamletFolder / "town-written-out.standee");
        const Scene town = project.loadLevel("town"), mill = project.loadLevel("mill");
        EXPECT_THAT(town.warnings(), IsEmpty());
        EXPECT_EQ(namesOf(town.nodes()), namesOf(writtenOut.nodes()));
        EXPECT_TRUE(pictureOf(town) == pictureOf(writtenOut));
        // By the format's formula, this is the id of the part 1/2 of the instance 7.
        EXPECT_EQ(town.find(Id{3900295946605281}).get<std::string>("tint"), "#00ff00");
        EXPECT_EQ(town.find(7).get<std::string>("type"), "group");

        writtenOut.find("Changed").remove();
        EXPECT_FALSE(pictureOf(mill) == pictureOf(writtenOut));
        EXPECT_THAT(mill.prefabs(), UnorderedElementsAre("lamp", "gate"));
        mill.spawnPrefab("gate").set("position", Vec3{2.5, 0, 0});
        EXPECT_TRUE(pictureOf(mill) == pictureOf(writtenOut));
        EXPECT_EQ(std::get<double>(mill.find("Glow").properties().at("watts")), 40);
    }

    /// The prefab, spawned where the first level has its instance, must look the same. It must also draw in a
    /// level that has no instance of it.
    static void expectIsland(const Project& project) {
        const Scene hills = project.loadLevel("hills"), roofs = project.loadLevel("roofs");
        const std::vector<uint32_t> whole = pictureOf(hills);
        hills.find("Island").remove();
        EXPECT_FALSE(pictureOf(hills) == whole);
        hills.spawnPrefab("island").set("position", Vec3{2, 0, -12});
        EXPECT_TRUE(pictureOf(hills) == whole);

        const Node island = roofs.spawnPrefab("island");
        island.set("rotation", Vec3{90, 0, 0});
        island.set("position", Vec3{-6, 3, 1});
        roofs.find("Land").remove();
        const Canvas canvas(800, 600);
        Renderer(roofs).draw({});
        // The middles of its cells (0, 0) and (0, 2): grass, and water.
        const Vec3 grass = canvas.colorAt(136, 180), water = canvas.colorAt(136, 276);
        EXPECT_GT(grass[1], grass[2] + 50);
        EXPECT_GT(water[2], water[0] + 50);
        EXPECT_GT(water[1], 120);
    }

    fs::path folder;
};

TEST_F(RuntimeLevels, BakesTerrainsAndPathsAndSpawnsThem) {
    expectIsland(Project(hillsProject));
}

TEST_F(RuntimeLevels, BakesAProjectWithNestedPrefabsAndOverrides) {
    expectHamlet(Project(hamletProject));
    for (const fs::path& file : {hamletProject, hamletFolder / "town.standee"})
        EXPECT_TRUE(Scene(file).find("Changed")) << file;
}

#ifdef STANDEE_PROGRAM
TEST_F(RuntimeLevels, DrawsExportedTerrainsAsItDrawsThemUnbaked) {
    ASSERT_EQ(exportBundle(hillsProject, folder), 0);
    expectIsland(Project(folder));
    for (const char* level : {"hills", "roofs"}) {
        const std::vector<uint32_t> exported = pictureOf(Project(folder).loadLevel(level));
        const std::vector<uint32_t> unbaked = pictureOf(Project(hillsProject).loadLevel(level));
        size_t differing = 0;
        for (size_t pixel = 0; pixel < exported.size(); ++pixel) {
            const auto differs = [&](int shift) {
                return std::abs(static_cast<int>(exported[pixel] >> shift & 255) -
                                static_cast<int>(unbaked[pixel] >> shift & 255)) > 2;
            };
            differing += differs(0) || differs(8) || differs(16) ? 1 : 0;
        }
        EXPECT_LE(differing, exported.size() / 1000) << level;
    }
}

TEST_F(RuntimeLevels, DrawsTheExportOfThatProjectTheSame) {
    ASSERT_EQ(exportBundle(hamletProject, folder), 0);
    expectHamlet(Project(folder));
    EXPECT_TRUE(Scene(folder).find("Changed"));
}
#endif

TEST_F(RuntimeLevels, LoadsALevelAnewEachTimeAndDecodesAndUploadsItsFilesOnce) {
    writeBundle();
    const Project project(folder);
    EXPECT_THAT(project.levels(), ElementsAre("town", awkwardLevel));
    const Canvas canvas(400, 300);
    const Frame frame{400, 300};
    Renderer renderer(project.loadLevel("town"));
    renderer.draw(frame);
    const std::vector<uint32_t> first = canvas.pixels();
    const Scene outsider(folder / "town.standee");
    fs::remove(folder / "ring.png");
    fs::remove(folder / "panels.glb");
    project.loadLevel("town").find("Hero").remove();

    using Uploads = CallCounter<uploadTexels>;
    const Uploads counter;
    for (const std::string& name : {awkwardLevel, std::string("town")}) {
        const Scene level = project.loadLevel(name);
        EXPECT_EQ(level.find("Hero").get<std::string>("asset"), name);
        renderer.setScene(level);
        renderer.draw(frame);
        EXPECT_TRUE(canvas.pixels() == first);
        level.find("Hero").remove();
        renderer.draw(frame);
        EXPECT_FALSE(canvas.pixels() == first);
    }
    EXPECT_EQ(Uploads::calls, 0);
    renderer.setScene(outsider);
    renderer.draw(frame);
    EXPECT_TRUE(canvas.pixels() == first);
    EXPECT_GT(Uploads::calls, 0);
}

TEST_F(RuntimeLevels, SpawnsAPrefabAsAGroupOfCopiesAndChangesNothingWhenItRefuses) {
    writeBundle();
    const Scene town(folder);
    EXPECT_THAT(town.prefabs(), ElementsAre("empty", "broken", awkwardPrefab));
    const Node first = town.spawnPrefab(awkwardPrefab, town.find("Hero"));
    EXPECT_THAT(namesOf({first.parent(), first}), ElementsAre("Hero", awkwardPrefab));
    EXPECT_THAT(namesOf(first.children()), ElementsAre("Post", "Shadow"));
    const auto glowOf = [](const Node& lamp) { return lamp.children().at(0).children().at(0); };
    EXPECT_EQ(glowOf(first).set("tint", "#ff0000").worldPosition(), (Vec3{1, 3, 0}));
    const Node second = town.spawnPrefab(awkwardPrefab);
    EXPECT_FALSE(second.parent());
    EXPECT_EQ(glowOf(second).get<std::string>("tint"), "#ffffff");
    EXPECT_THAT(town.spawnPrefab("empty").children(), IsEmpty());

    second.remove();
    const size_t before = town.nodes().size();
    EXPECT_THAT([&] { town.spawnPrefab("lamp"); }, isRefusedWith("no prefab", "\"lamp\""));
    EXPECT_THAT([&] { town.spawnPrefab("broken"); }, isRefusedWith("the prefab \"broken\"", "\"gone\""));
    EXPECT_THAT([&] { town.spawnPrefab("empty", second); }, isRefusedWith("node", "not in the scene"));
    EXPECT_THAT([&] { town.spawn("instance"); }, isRefusedWith("\"instance\"", "not a type"));
    EXPECT_EQ(town.nodes().size(), before);
}

TEST_F(RuntimeLevels, TakesALoneSceneAsOneLevelAndRefusesABadIndex) {
    EXPECT_THAT([&] { return Project(folder); }, isRefusedWith("scene.standee", "error"));
    write("scene.standee", R"({"format": "standee", "version": 1, "prefabs": [1, {"name": 2}], "levels": 3})");
    EXPECT_THAT(Project(folder).levels(), ElementsAre("scene"));
    EXPECT_THAT(Project(folder / "scene.standee").loadLevel("scene").prefabs(), IsEmpty());
    EXPECT_THAT([&] { Project(folder).loadLevel("town"); }, isRefusedWith("no level \"town\"", "are \"scene\""));
    for (const char* text : {"{", "[]", "{}", R"({"levels": []})", R"({"levels": [1]})", R"({"levels": ["../a"]})"}) {
        write("levels.json", text);
        EXPECT_THAT([&] { return Project(folder); }, isRefusedWith("levels.json:", "error")) << text;
        EXPECT_NO_THROW(Scene{folder}) << text;
    }
}

TEST_F(RuntimeLevels, RefusesALevelForItsOwnFaultsAndWarnsOfBrokenAssetsThatItDoesNotUse) {
    write("a.standee-project", R"({"format": "standee-project", "version": 1, "levels": ["good.standee",
        "sprite.standee", "instance.standee", "stray.standee", "gone.standee"], "assets": [
        {"id": "art", "type": "image", "path": "gone.png"}, {"id": "lost", "type": "prefab", "path": "lost.standee"},
        {"id": "bare", "type": "prefab", "path": "sprite.standee"}]})");
    write("b.standee-project", R"({"format": "standee-project", "version": 1})");
    const auto writeLevel = [this](const std::string& name, const std::string& project, const std::string& node) {
        write(name + ".standee", R"({"format": "standee", "version": 2, "project": ")" + project +
                                     R"(.standee-project", "nodes": [{"id": 1, )" + node + "}]}");
    };
    writeLevel("good", "a", R"("type": "group")");
    writeLevel("sprite", "a", R"("type": "sprite", "asset": "art")");
    writeLevel("instance", "a", R"("type": "instance", "asset": "lost")");
    writeLevel("stray", "b", R"("type": "group")");

    const Project project(folder / "a.standee-project");
    const Scene good = project.loadLevel("good");
    EXPECT_THAT(good.warnings(), UnorderedElementsAre(HasSubstr("gone.png"), HasSubstr("lost.standee")));
    EXPECT_THAT([&] { good.spawnPrefab("lost"); }, isRefusedWith("\"lost\"", "lost.standee"));
    EXPECT_THAT([&] { good.spawnPrefab("bare"); }, isRefusedWith("\"bare\"", "gone.png"));
    EXPECT_THAT([&] { project.loadLevel("sprite"); }, isRefusedWith("sprite.standee:", "gone.png"));
    EXPECT_THAT([&] { project.loadLevel("instance"); }, isRefusedWith("instance.standee:", "lost.standee"));
    EXPECT_THAT([&] { project.loadLevel("stray"); }, isRefusedWith("stray.standee", "another project"));
    EXPECT_THAT([&] { project.loadLevel("gone"); }, isRefusedWith("a.standee-project:", "gone.standee"));
    EXPECT_THAT([&] { return Scene(folder / "b.standee-project"); }, isRefusedWith("b.standee-project:", "no levels"));
}

} // namespace
} // namespace standee::runtime
