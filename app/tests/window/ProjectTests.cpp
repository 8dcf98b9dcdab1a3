#include "app/commands/PropertyEdits.h"
#include "app/document/ProjectSaving.h"
#include "app/document/ProjectSharing.h"
#include "app/tests/window/ProjectWindow.h"
#include "core/edit/LayerEdits.h"
#include "core/edit/SceneConventions.h"

#include <random>

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Projects = ProjectWindow;

TEST_F(Projects, ALoneSceneHasNoTabsAndBecomesAProjectInOneAction) {
    dropFiles({sampleArt("rock")}, inScene({0, 0, 0}));
    makePrefabOf(redId, "red");
    EXPECT_FALSE(find("level-tabs")->isVisible());
    EXPECT_FALSE(find("level-list")->isVisible());
    const Image before = gameFrame();

    choose("make-project");
    EXPECT_TRUE(find("level-tabs")->isVisible());
    EXPECT_TRUE(find("level-list")->isVisible());
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_THAT(levelsOnDisk("a.standee-project"), ElementsAre("a.standee"));
    EXPECT_THAT(folder.read("a.standee"), Not(HasSubstr("\"layers\"")));
    EXPECT_TRUE(onDisk("a.standee").header().asset("rock")->inProject);
    EXPECT_EQ(onDisk("prefabs/red.standee").header().project, "../a.standee-project");
    EXPECT_EQ(gameFrame().texels, before.texels);

    click(find("add-level-button"));
    type("cave");
    EXPECT_EQ(shown(), "cave");
    EXPECT_TRUE(scene().header().asset("rock"));
    key("ctrl+s");
    EXPECT_THAT(levelsOnDisk("a.standee-project"), ElementsAre("a.standee", "cave.standee"));
    EXPECT_EQ(onDisk("cave.standee").cameras().size(), 2U);

    key("ctrl+n");
    EXPECT_FALSE(find("level-tabs")->isVisible());
    EXPECT_FALSE(find("level-list")->isVisible());
}

TEST_F(Projects, APrefabIsSavedBesideASceneThatBeganUntitled) {
    key("ctrl+n");
    choose("add-box");
    key("ctrl+s");
    type(pathOf("first.standee"));
    find("scene-view")->setFocus();
    key("ctrl+p");
    key("ctrl+s");
    EXPECT_THAT(folder.read("first.standee"), HasSubstr(R"("path": "prefabs/Box.standee")"));
    EXPECT_TRUE(exists("prefabs/Box.standee"));
}

TEST_F(Projects, ADoorIntoALevelWithNoPlayerIsAProblem) {
    writeProject();
    folder.write("town.standee",
                 replaced(folder.read("town.standee"), R"("nodes": [)", R"("player": {"node": 10}, "nodes": [
        {"id": 20, "type": "shape", "role": "trigger", "properties": {"to": {"node": 10, "level": "mill"}}},)"));
    openFile("game.standee-project");
    key("F7");
    const auto* problems = find<QListWidget>("problem-list");
    waitFor([problems] { return !problems->findItems("mill: it has no player", Qt::MatchContains).isEmpty(); });
    EXPECT_THAT(problems->item(0)->text().toStdString(), testing::StartsWith("Warning"));
}

TEST_F(Projects, EachLevelKeepsItsHistorySelectionAndView) {
    writeProject();
    openFile("mill.standee");
    EXPECT_EQ(document().projectFile().filename(), "game.standee-project");
    deleteNode(treeId);
    document().select({groveId});
    click(inSceneView({200, 200}), {}, WheelUp);
    const double distance = workspace().navigator.viewpoint().distance;

    show("town");
    EXPECT_EQ(scene().node(treeId).details->name, "Oak");
    EXPECT_NE(workspace().navigator.viewpoint().distance, distance);
    EXPECT_FALSE(find<QAction>("undo")->isEnabled());
    EXPECT_TRUE(window->isWindowModified());

    const auto* tabs = find<QTabBar>("level-tabs");
    ASSERT_EQ(tabs->tabText(1), "mill*");
    click(tabs->mapToGlobal(tabs->tabRect(1).center() - QPoint(12, 0)));
    EXPECT_EQ(selected(), NodeIds{groveId});
    EXPECT_EQ(workspace().navigator.viewpoint().distance, distance);
    key("ctrl+w");
    EXPECT_EQ(shown(), "town");
    show("mill*");
    key("ctrl+z");
    EXPECT_TRUE(scene().find(treeId));
    EXPECT_FALSE(window->isWindowModified());

    const auto cornerOf = [this](int row) {
        return find<QListWidget>("level-list")->item(row)->icon().pixmap(64, 36).toImage().pixelColor(1, 1);
    };
    waitFor([&] { return cornerOf(0) == QColor(0x80, 0xc0, 0xff) && cornerOf(1) == QColor(0x40, 0x20, 0x80); });
}

TEST_F(Projects, LevelsAreDuplicatedRenamedAndRemovedUndoably) {
    openGame();
    click(find("duplicate-level-button"));
    type("MILL");
    EXPECT_THAT(toast(), HasSubstr("already a level named \"mill\""));
    key("F2");
    type("a/b");
    EXPECT_EQ(shown(), "town-2");
    show("mill");
    key("F2");
    type("farm");
    key("ctrl+s");
    EXPECT_THAT(levelsOnDisk(), ElementsAre("town.standee", "town-2.standee", "farm.standee"));
    EXPECT_THAT(folder.read("game.standee-project"), HasSubstr(R"("studio": "kept")"));
    EXPECT_FALSE(exists("mill.standee"));

    deleteNode(treeId);
    click(find("remove-level-button"));
    key("ctrl+alt+s");
    EXPECT_THAT(levelsOnDisk(), ElementsAre("town.standee", "town-2.standee"));
    EXPECT_FALSE(onDisk("farm.standee").find(treeId));
    EXPECT_TRUE(onDisk("farm.standee").find(groveId));

    for (int step = 0; step < 4; ++step)
        key("ctrl+z");
    key("ctrl+alt+s");
    EXPECT_THAT(levelsOnDisk(), ElementsAre("town.standee", "mill.standee"));
    EXPECT_TRUE(onDisk("mill.standee").find(treeId));
    EXPECT_FALSE(exists("farm.standee"));

    key("ctrl+n");
    openFile("town-2.standee");
    choose("list-level");
    key("ctrl+s");
    EXPECT_THAT(levelsOnDisk(), ElementsAre("town.standee", "mill.standee", "town-2.standee"));
}

TEST_F(Projects, SettingsImportsAndPrefabsAreTheSameInEveryLevel) {
    openGame();
    document().edit("Size", [](Transaction& transaction) {
        transaction.updateAsset("tree", [](Asset& asset) { asset.pixelsPerUnit = 4; });
    });
    dropFiles({sampleArt("rock")}, inScene({1, 0, 0}));
    show("mill");
    EXPECT_EQ(scene().header().asset("tree")->pixelsPerUnit, 4);
    EXPECT_EQ(firstPart().asset(), "tree");
    EXPECT_TRUE(scene().header().asset("rock")->inProject);
    tintPrefab({255, 0, 0});
    show("town*");
    document().edit("Place", [](Transaction& transaction) { transaction.add(Node::named("", Instance{"grove"})); });
    EXPECT_EQ(partTint(), (Color{255, 0, 0}));

    const auto snapshots = document().snapshotLevels();
    ASSERT_TRUE(snapshots);
    ASSERT_EQ(snapshots->size(), 2U);
    EXPECT_EQ(snapshots->back().file.filename(), "mill.standee");
    EXPECT_EQ(snapshots->back().scene->baked().header().asset("tree")->pixelsPerUnit, 4);
    key("ctrl+alt+s");
    EXPECT_THAT(folder.read("game.standee-project"), HasSubstr("rock"));
    EXPECT_THAT(folder.read("prefabs/grove.standee"), HasSubstr("#ff0000"));
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Projects, RenamingAnAssetUpdatesEveryFileAndIsUndone) {
    openGame();
    renameTree("oak");
    EXPECT_THAT(toast(), HasSubstr("mill.standee"));
    EXPECT_THAT(toast(), HasSubstr("grove.standee"));
    key("ctrl+s");
    EXPECT_EQ(onDisk("mill.standee").node(treeId).asset(), "oak");
    EXPECT_EQ(onDisk("prefabs/grove.standee").node(partId).asset(), "oak");
    choose("undo");
    key("ctrl+s");
    EXPECT_EQ(onDisk("mill.standee").node(treeId).asset(), "tree");
    EXPECT_EQ(onDisk("prefabs/grove.standee").node(partId).asset(), "tree");
}

TEST_F(Projects, SpritesInOtherLevelsFollowARenamedClip) {
    openGame();
    nameClip("sway");
    document().edit("Play", [](Transaction& transaction) {
        transaction.update(treeId, [](Node& node) { node.edit<Sprite>().clip = "sway"; });
    });
    show("mill");
    nameClip("wind");
    key("ctrl+s");
    EXPECT_EQ(onDisk("town.standee").node(treeId).as<Sprite>()->clip, "wind");
    document().edit("Clips", [](Transaction& transaction) { setClips(transaction, "tree", {}, {}); });
    EXPECT_THAT(toast(), HasSubstr("lost frames or clips that are used in town.standee"));
}

TEST_F(Projects, UndoFindsAnAssetWhoseNameHasPassedToAnotherType) {
    openGame();
    show("mill");
    deleteNode(groveId);
    show("town");
    document().edit("Rename",
                    [](Transaction& transaction) { std::ignore = renameAsset(transaction, "grove", "wood"); });
    renameTree("grove");
    show("mill*");
    choose("undo");
    key("ctrl+s");
    EXPECT_EQ(onDisk("mill.standee").node(groveId).asset(), "wood");
    EXPECT_EQ(onDisk("mill.standee").node(treeId).asset(), "grove");
}

TEST_F(Projects, APrefabThatIsEditedInItsOwnTabChangesTheLevelsWhenSaved) {
    writeProject();
    openFile("prefabs/grove.standee");
    EXPECT_EQ(find<QTabBar>("level-tabs")->tabText(0), "grove (not a level)");
    document().edit("Tint", [](Transaction& transaction) {
        transaction.update(partId, [](Node& node) { node.edit<Sprite>().tint = {255, 0, 0}; });
    });
    key("ctrl+s");
    show("mill");
    waitFor([this] { return partTint() == Color{255, 0, 0}; });
    EXPECT_THAT(levelsOnDisk(), ElementsAre("town.standee", "mill.standee"));
}

TEST_F(Projects, DeletingALayerSaysWhereItIsUsedAndIsUndone) {
    openGame();
    click(itemIn("layer-table", "Props"));
    key("Delete");
    ASSERT_TRUE(QApplication::activeModalWidget());
    EXPECT_THAT(QApplication::activeModalWidget()->findChild<QLabel*>()->text().toStdString(),
                HasSubstr("mill.standee"));
    key("Return");
    key("ctrl+s");
    EXPECT_EQ(onDisk("mill.standee").header().layers.size(), 1U);
    EXPECT_EQ(onDisk("mill.standee").node(treeId).layer, 0);
    EXPECT_EQ(onDisk("prefabs/grove.standee").node(partId).layer, 0);
    key("ctrl+z");
    key("ctrl+s");
    EXPECT_EQ(onDisk("mill.standee").node(treeId).layer, propsLayer);
    EXPECT_EQ(onDisk("prefabs/grove.standee").node(partId).layer, propsLayer);
}

TEST_F(Projects, AnAssetThatAnotherLevelUsesIsNotRemoved) {
    openGame();
    deleteNode(treeId);
    document().selectParts({{"tree"}});
    choose("remove-assets");
    EXPECT_THAT(toast(), HasSubstr("mill.standee"));
    choose("remove-unused");
    EXPECT_EQ(scene().header().assets.size(), 2U);
}

TEST_F(Projects, ALevelThatCannotBeReadIsListedWithItsError) {
    writeProject();
    folder.write("other.standee-project", R"({"format": "standee-project", "version": 1})");
    folder.write("town.standee", levelText("", "other.standee-project"));
    openFile("game.standee-project");
    EXPECT_EQ(shown(), "mill");
    EXPECT_THAT(toast(), testing::ContainsRegex("the level town.standee belongs to another project, .*other"));
    EXPECT_FALSE(document().snapshotLevels());
    show("town");
    EXPECT_EQ(shown(), "mill");
    click(find("remove-level-button"));
    key("ctrl+s");
    EXPECT_THAT(levelsOnDisk(), ElementsAre("mill.standee"));
}

TEST_F(Projects, AnyOrderOfSharedEditsAndUndoInAnyLevelSavesFilesThatOpen) {
    openGame();
    std::mt19937 random(20);
    const auto pick = [&random](const auto& list) { return list[random() % list.size()]; };
    for (int step = 0; step < 400; ++step) {
        const Header header = scene().header();
        const LayerId layer = pick(header.layers).id;
        const std::string name = "n" + std::to_string(random() % 6);
        const std::string asset = header.assets.empty() ? "" : pick(header.assets)->id;
        const auto edit = [this](const auto& change) { document().edit("Edit", change); };
        const std::vector<std::function<void()>> moves{
            [&] { document().showLevel(*pick(document().project().listed)); },
            [&] { document().undo(); },
            [&] { document().undo(); },
            [&] { document().redo(); },
            [&] { edit([&](Transaction& each) { std::ignore = addLayer(each, name, SortMode::Depth); }); },
            [&] { edit([&](Transaction& each) { std::ignore = renameLayer(each, layer, name); }); },
            [&] {
                document().sharing().setLayerReplacement(layer, 0);
                edit([&](Transaction& each) { std::ignore = deleteLayer(each, layer, 0); });
            },
            [&] {
                if (!asset.empty())
                    edit([&](Transaction& each) { std::ignore = renameAsset(each, asset, name); });
            },
            [&] { edit([&](Transaction& each) { removeAssets(each, unusedAssets(each.scene())); }); },
            [&] {
                const Asset added{.id = header.freeAssetId(name), .path = "art/" + std::to_string(step) + ".png"};
                edit([&](Transaction& each) {
                    each.updateHeader([&added](Header& edited) { edited.assets.emplace_back(added); });
                });
            },
            [&] {
                if (asset.empty())
                    return;
                Node node = nodeShowing(scene(), *header.asset(asset));
                node.layer = layer;
                edit([&node](Transaction& each) { each.add(node); });
            },
            [&] {
                if (const Node node = scene()[pick(scene().documentOrder())]; !node.as<Camera>())
                    edit([&node](Transaction& each) { each.remove(node.id); });
            }};
        pick(moves)();
        ASSERT_TRUE(document().save(SaveScope::ShownLevel));
        // A prefab that has been taken out of the project no longer follows it.
        std::set<std::string> files = document().project().prefabsInUse();
        files.insert({"town.standee", "mill.standee"});
        for (const std::string& file : files)
            ASSERT_NO_THROW(onDisk(file)) << "after step " << step;
    }
}

} // namespace
} // namespace standee::test
