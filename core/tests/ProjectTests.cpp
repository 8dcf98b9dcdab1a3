#include "core/format/ProjectFile.h"
#include "core/merge/Merge.h"
#include "core/tests/Level.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string gameProject = R"({
  "format": "standee-project",
  "version": 1,
  "levels": [
    "level.standee",
    "east/mill.standee"
  ],
  "layers": [
    {"id": 0, "name": "World"},
    {"id": 1, "name": "UI", "sort": "manual"}
  ],
  "assets": [
    {"id": "box", "type": "model", "path": "builtin:box"},
    {"id": "lamp", "type": "prefab", "path": "prefabs/lamp.standee"}
  ],
  "classes": []
}
)";

Project projectOf(const std::string& text) {
    LoadedProject loaded = readProject(text);
    if (!loaded.project)
        throw std::runtime_error(listed(loaded.diagnostics));
    return std::move(*loaded.project);
}

class Projects : public Level {
protected:
    Projects() {
        folder.write("game.standee-project", gameProject);
        folder.write("prefabs/lamp.standee", version2({R"({"id": 1, "type": "model", "layer": 1, "asset": "box"})"},
                                                      R"("project": "../game.standee-project")"));
    }

    const std::string town = version2({instance(7, "lamp", R"("order": 1)")}, R"("project": "game.standee-project")");
};

TEST_F(Projects, ALevelSeesItsLayersAndAssetsAndDoesNotWriteThem) {
    EXPECT_EQ(projectText(projectOf(gameProject)), gameProject);
    ASSERT_EQ(open(town), "");
    EXPECT_EQ(sceneText(level->authored()), town);
    EXPECT_EQ(baked().header(), level->authored().header()) << "a prefab of the project brings nothing of its own";
    EXPECT_EQ(baked().node(generatedId(7, 1)).asset(), "box");
    EXPECT_EQ(withSharedPartOf(projectOf(gameProject), baked().header(), folder.path(), folder.path()),
              projectOf(gameProject));
}

TEST_F(Projects, BadInputNamesTheFileAndTheCause) {
    EXPECT_EQ(open(replaced(town, "game.", "gone.")),
              "scene:4:14: error: the project gone.standee-project cannot be read: there is no such file\n");
    EXPECT_THAT(open(replaced(town, "\"nodes\"", R"("layers": [{"id": 0, "name": "A"}], "nodes")")),
                HasSubstr("no \"layers\" of its own"));
    EXPECT_THAT(open(replaced(town, "\"nodes\"", prefabAssets({"lamp"}) + ", \"nodes\"")),
                HasSubstr("both this scene and the project"));
    EXPECT_THAT(open(gameProject), HasSubstr("this is a project"));
    folder.write("game.standee-project", replaced(gameProject, "east/mill", "east/level"));
    EXPECT_THAT(
        open(town),
        HasSubstr("line 6, column 5: the levels level.standee and east/level.standee are both named \"level\""));
}

TEST_F(Projects, UndoKeepsWhatReachedTheHeaderSince) {
    open(town);
    edit({{}}, [](Transaction& transaction) {
        transaction.updateHeader([](Header& header) { header.layers[1].name = "HUD"; });
    });
    Transaction fromElsewhere(level->authored());
    fromElsewhere.updateHeader([](Header& header) { header.layers.push_back({2, "Sky"}); });
    fromElsewhere.commit();
    undo();
    const auto named = [](const char* name) { return testing::Field(&Layer::name, name); };
    EXPECT_THAT(baked().header().layers, ElementsAre(named("World"), named("UI"), named("Sky")));
}

TEST(ProjectFiles, AreKnownByTheirExtensionInAnyCase) {
    EXPECT_TRUE(isProjectFile("GAME.STANDEE-PROJECT"));
    EXPECT_FALSE(isProjectFile("game.standee"));
}

TEST(ProjectMerge, TakesTheLevelsOfBothSidesAndCallsAClashOfBitsAConflict) {
    const auto side = [](const std::string& name) {
        return projectOf(
            replaced(replaced(gameProject, "\"level.standee\",", R"("level.standee", ")" + name + ".standee\","),
                     "\"manual\"}", R"("manual"}, {"id": 2, "name": ")" + name + "\"}"));
    };
    const MergedScene merged = mergeProjects(projectOf(gameProject), side("Cave"), side("Sky"));
    EXPECT_THAT(projectOf(merged.text).levels,
                testing::UnorderedElementsAre("level.standee", "Cave.standee", "Sky.standee", "east/mill.standee"));
    EXPECT_EQ(projectOf(merged.text).layers.back().name, "Cave");
    ASSERT_EQ(merged.conflicts.size(), 1U);
    EXPECT_THAT(merged.conflicts[0].str(), HasSubstr("theirs was \"Sky\""));
}

TEST(ProjectMerge, ALevelMergesWithoutItsProject) {
    const auto levelWith = [](const std::vector<std::string>& nodes) {
        return version2(nodes, R"("project": "gone.standee-project")");
    };
    const std::string first = instance(1, "lamp"),
                      second = R"({"id": 2, "type": "sprite", "layer": 7, "asset": "oak"})";
    const MergedScene merged = mergeScenes(parse(levelWith({})), parse(levelWith({first})), parse(levelWith({second})));
    EXPECT_TRUE(merged.conflicts.empty());
    EXPECT_EQ(merged.text, levelWith({first, second}));
}

} // namespace
} // namespace standee::test
