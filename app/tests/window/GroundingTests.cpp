#include "app/tests/window/HillWindow.h"

#include "app/document/ProjectSharing.h"
#include "app/tests/window/ProjectWindow.h"

namespace standee::test {
namespace {

using testing::ElementsAre;

TEST_F(HillWindow, DropsAndStampsLandOnTopsAndRampsAndNeverPartwayUpAWall) {
    drag(thumbnail("tree"), inScene({13.5, 2, 2.5}));
    EXPECT_EQ(active().position.y, 2);
    click(thumbnail("tree"));
    key("b");
    click(inScene({9.5, 1, 3}));
    click(inScene({12.5, 1.6, 6}));
    click(inScene({14.5, 0.4, 6}));
    click(inScene({9.8, 1.6, 1.1}), "ctrl");
    const std::vector<Vec3> trees = positionsOf("tree");
    ASSERT_EQ(trees.size(), 5U);
    EXPECT_NEAR(trees[1].y, (trees[1].x - 9) * 2, 1e-9);
    EXPECT_THAT(trees[2], isNear({12.5, 2, 5.75}, 0.05));
    EXPECT_THAT(trees[3], isNear({14.5, 0, 6.25}, 0.05));
    EXPECT_EQ(trees[4], Vec3(10, 2, 1));
}

TEST_F(HillWindow, SlidingAndNudgingFollowTheGroundAndABuriedNodeIsLiftedOut) {
    key("q");
    const QPoint body = inScene({4.3, 1.5, 3});
    drag(body, body + inScene({11, 2, 3}) - inScene({4, 0, 3}), "ctrl");
    EXPECT_EQ(scene().node(heroId).position, Vec3(11, 2, 3));
    key("shift+Left");
    key("Left");
    EXPECT_EQ(scene().node(heroId).position, Vec3(9.9, 1.8, 3));
    typeInto(field("position", 0), "14");
    key("End");
    EXPECT_EQ(scene().node(heroId).position, Vec3(14, 2, 3));
}

TEST_F(HillWindow, ScatterFollowsTheGroundAndStaysOffBuildingsSailsAndThePond) {
    openHills(
        {R"({"id": 4, "type": "model", "asset": "box", "position": [11, 0, 11], "scale": [4, 3, 4]})",
         R"({"id": 5, "type": "sprite", "position": [7, 3, 7], "rotation": [-70, 0, 0], "size": [2, 2], "pivot": [0.5, 0.5]})"});
    click(thumbnail("tree"));
    key("shift+b");
    workspace().changeToolOption([this] {
        for (const ToolOptions::Number& number : workspace().activeTool().options().numbers)
            *number.value = number.id == "radius" ? 12 : number.id == "spacing" ? 0.6 : *number.value;
    });
    choose("same-tile");
    drag(inScene({7, 0, 9}), inScene({8, 0, 9}));
    const std::vector<Vec3> trees = positionsOf("tree");
    EXPECT_GT(std::ranges::count(trees, 2, &Vec3::y), 10);
    for (const Vec3& tree : trees) {
        SCOPED_TRACE(testing::Message() << tree.x << ' ' << tree.z);
        EXPECT_NEAR(tree.y, tree.z < 6 ? std::clamp((tree.x - 9) * 2, 0., 2.) : 0, 1e-9);
        EXPECT_TRUE(tree.x >= 0 && tree.x <= 16 && tree.z >= 0 && tree.z <= 16);
        EXPECT_FALSE(tree.x < 6 && tree.z > 10);
        EXPECT_FALSE(std::abs(tree.x - 11) < 2 && std::abs(tree.z - 11) < 2);
        EXPECT_FALSE(std::abs(tree.x - 7) < 1 && std::abs(tree.z - 7) < 0.9);
        EXPECT_FALSE(tree.x > 9 && std::abs(tree.z - 6) < 0.2);
    }
    choose("same-tile");
    drag(inScene({7, 0, 9}), inScene({8, 0, 9}));
    EXPECT_TRUE(std::ranges::any_of(positionsOf("tree"), [](const Vec3& tree) { return tree.x < 6 && tree.z > 10; }));
}

TEST_F(HillWindow, ATerrainIsSelectedWholeAndADragFromItSelectsInABox) {
    click(inScene({13.5, 2, 2.5}));
    EXPECT_THAT(selected(), ElementsAre(hillsId));
    const QAbstractItemModel& outline = *find<QTreeView>("outline")->model();
    EXPECT_EQ(outline.rowCount(outline.index(1, 0)), 0);
    EXPECT_THAT(listed(), ElementsAre("Main folder", "tiles", "fence", "tree", "Built in", "box"));
    for (const char* tool : {"w", "q"}) {
        key(tool);
        drag(inScene({7, 0, 8}), inScene({3, 0, 1}));
        EXPECT_THAT(selected(), ElementsAre(heroId));
    }
    EXPECT_EQ(document().history().index(), 0);
    drag(inScene({-0.5, 0, 16.5}), inScene({16.5, 0, 16.5}) - QPoint(0, 500));
    EXPECT_THAT(selected(), testing::IsSupersetOf({hillsId, heroId}));
    document().select({document().scene()[document().scene().firstChild(scene().slotOf(hillsId))].id});
    EXPECT_THAT(selected(), ElementsAre(hillsId));
    key("f");
    EXPECT_THAT(workspace().navigator.viewpoint().target, isNear({8, 1, 8}, 0.3));
    key("ctrl+l");
    click(inScene({8, 0, 12}));
    EXPECT_THAT(selected(), ElementsAre());
}

TEST_F(HillWindow, ATerrainIsDuplicatedMadeAPrefabAndEnteredWithoutItsChunks) {
    click(inScene({8, 0, 12}));
    key("ctrl+d");
    EXPECT_EQ(scene().nodeCount(), 4U);
    key("ctrl+z");
    key("ctrl+p");
    const NodeId copy = active().id, part = generatedId(copy, hillsId);
    ASSERT_TRUE(active().as<Instance>());
    doubleClick(inScene({3, 0, 13}));
    EXPECT_EQ(document().openInstance(), copy);
    EXPECT_THAT(selected(), ElementsAre(part));
    for (const int x : {0, 1})
        document().extend([&](Transaction& transaction) {
            transaction.update(part, [x](Node& node) { node.edit<Terrain>().heights.set({x, 8}, levelCorners(2)); });
        });
    document().commitGesture("Raise");
    saved();
    const Scene prefab = parse(folder.read("prefabs/Hills.standee"));
    EXPECT_EQ((prefab.node(hillsId).as<Terrain>()->heights[{0, 8}]), levelCorners(2));
    EXPECT_EQ((prefab.node(hillsId).as<Terrain>()->heights[{1, 8}]), levelCorners(2));
}

TEST_F(HillWindow, ASheetThatTilesUseIsRenamedWithThemAndCannotBeRemoved) {
    const Image before = gameFrame();
    click(thumbnail("tiles"));
    choose("remove-assets");
    ASSERT_TRUE(scene().header().asset("tiles"));
    typeInto(field("id"), "land");
    EXPECT_THAT(saved(), testing::Not(testing::HasSubstr(R"("tiles",)")));
    choose("remove-unused");
    EXPECT_THAT(listed(), ElementsAre("land"));
    EXPECT_TRUE(gameFrame() == before);
}

TEST_F(HillWindow, ASheetThatGrowsOnDiskKeepsItsPaintedTilesAndOffersItsNewCells) {
    const Image before = gameFrame();
    writeStrip("tiles.png", {white, {60, 140, 60}, blue, {0, 200, 255}, black});
    waitFor([this] { return asset("tiles").frames.size() == 5; });
    EXPECT_TRUE(gameFrame() == before);
    click(thumbnail("tiles"));
    choose("slice");
    press(QDialogButtonBox::Ok);
    EXPECT_TRUE(gameFrame() == before);
    EXPECT_EQ(asset("tiles").autotiles.size(), 1U);
}

TEST_F(HillWindow, ASheetThatGrowsIsSlicedAgainInAPrefabThatHasItsOwnCopy) {
    click(inScene({8, 0, 12}));
    key("ctrl+p");
    const Image before = gameFrame();
    writeStrip("tiles.png", {white, {60, 140, 60}, blue, {0, 200, 255}});
    waitFor([this] { return asset("tiles").frames.size() == 4; });
    EXPECT_TRUE(gameFrame() == before);
    saved();
    EXPECT_EQ(parse(folder.read("prefabs/Hills.standee")).header().assets.at(0)->frames, asset("tiles").frames);
}

TEST_F(HillWindow, AFlatTerrainOfATopDownSceneCarriesDropsAndKeepsScatterToItsTile) {
    Node map = hillTerrain(hillsId);
    map.position = {-8, 8, 1};
    map.rotation.x = 90;
    map.edit<Terrain>().flat = true;
    openVersion2({R"({"id": 1, "type": "camera", "position": [0, 0, 10], "projection": "orthographic", "height": 12})",
                  nodeText(map)});
    drag(thumbnail("fence"), inScene({5.5, 5.5, 1}));
    EXPECT_THAT(active().position, isNear({5.5, 5.5, 1}, 0.1));
    click(thumbnail("tree"));
    key("shift+b");
    choose("same-tile");
    drag(inScene({-3, -3, 1}), inScene({2, 2, 1}));
    const std::vector<Vec3> trees = positionsOf("tree");
    EXPECT_FALSE(trees.empty());
    for (const Vec3& tree : trees)
        EXPECT_TRUE(tree.x <= -2 && tree.y <= -2 && tree.z == 1) << tree.x << ' ' << tree.y << ' ' << tree.z;
}

TEST_F(ProjectWindow, TilesAndPathsInAnotherLevelFollowASharedAssetAndItsClips) {
    openGame();
    nameClip("sway");
    NodeId terrainId = 0, pathId = 0;
    document().edit("Paint", [&](Transaction& transaction) {
        Terrain terrain{.tileLayers = {{.name = "Ground"}}};
        terrain.tileLayers[0].tiles.set({0, 0}, {.asset = "tree", .clip = "sway"});
        transaction.remove(treeId);
        terrainId = transaction.add(Node::named("", terrain));
        pathId = transaction.add(Node::named("", Path{.points = {Vec3(0), Vec3(1)}, .asset = "tree", .clip = "sway"}));
    });
    show("mill");
    nameClip("wind");
    renameTree("oak");
    key("ctrl+s");
    const Scene town = onDisk("town.standee");
    EXPECT_EQ((town.node(terrainId).as<Terrain>()->tileLayers[0].tiles[{0, 0}]),
              (Tile{.asset = "oak", .clip = "wind"}));
    EXPECT_EQ(town.node(pathId).asset(), "oak");
    EXPECT_EQ(town.node(pathId).as<Path>()->clip, "wind");
    EXPECT_THAT(document().sharing().filesUsing("oak", document().level()), testing::Contains("town.standee"));
}

} // namespace
} // namespace standee::test
