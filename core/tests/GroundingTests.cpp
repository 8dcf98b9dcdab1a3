#include "core/bake/Derived.h"
#include "core/edit/AssetEdits.h"
#include "core/edit/Copies.h"
#include "core/edit/Journal.h"
#include "core/path/PathEdits.h"
#include "core/terrain/Footing.h"
#include "core/tests/Hills.h"
#include "core/tests/Level.h"

#include <sstream>

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Ground hillsAt(const Vec3& origin) {
    return {hillTerrain(1).payload, {origin}};
}

TEST(Footing, ANodeLandsOnTheTopFromAboveAndFromInsideButNotFromBeneath) {
    const Ground hills = hillsAt({0, 10, 0});
    EXPECT_THAT(checked(landingPointOf(hills, {12, 30, 3})), isNear({12, 12, 3}));
    EXPECT_THAT(checked(landingPointOf(hills, {12, 10, 3})), isNear({12, 12, 3}));
    EXPECT_THAT(checked(landingPointOf(hills, {9.25, 30, 3})), isNear({9.25, 10.5, 3}));
    EXPECT_FALSE(landingPointOf(hills, {12, 9, 3}));
    EXPECT_FALSE(landingPointOf(hills, {-1, 30, 3}));
}

TEST(Footing, AWallGivesItsTopOrItsFootAndIsKeptClearOf) {
    const Ground hills = hillsAt({0, 0, 0});
    EXPECT_THAT(footingNear(hills, {12.5, 1.6, 6}), isNear({12.5, 2, 5.75}));
    EXPECT_THAT(footingNear(hills, {12.5, 0.4, 6}), isNear({12.5, 0, 6.25}));
    EXPECT_THAT(footingNear(hills, {16, 0.4, 2.5}), isNear({16.25, 0, 2.5}));
    EXPECT_TRUE(isBesideWall(hills, {12.5, 2, 5.9}));
    EXPECT_TRUE(isBesideWall(hills, {12.5, 0, 6.1}));
    EXPECT_FALSE(isBesideWall(hills, {12.5, 2, 5.5}));
    EXPECT_FALSE(isBesideWall(hills, {9.95, 1.9, 2.5}));
}

class HillLevel : public Level {
protected:
    static constexpr NodeId hillsId = 1, fenceId = 2, copyId = 7;

    static std::string hillsText() {
        return version2(
            {nodeText(hillTerrain(hillsId)),
             R"({"id": 2, "type": "path", "position": [1, 0, 8], "points": [[0, 0, 0], [4, 0, 0], [4, 0, 2]], "asset": "tiles", "clip": "waves"})"},
            R"("assets": [)" + hillSheet() + ']');
    }
    void SetUp() override {
        folder.write("tiles.tga", tgaFile(Image({24, 8}, green)));
        ASSERT_EQ(open(hillsText()), "");
    }
    void openAsInstance() {
        folder.write("hills.standee", hillsText());
        ASSERT_EQ(open(version2({instance(copyId, "hills")}, prefabAssets({"hills"}))), "");
    }
    const Terrain& terrain(NodeId id) const { return *baked().node(id).as<Terrain>(); }
    const Path& path(NodeId id) const { return *baked().node(id).as<Path>(); }
    static void paintCorner(Node& node) {
        TileGrid& tiles = node.edit<Terrain>().tileLayers[0].tiles;
        tiles.set({0, 0}, {tiles[{1, 1}].asset, "2"});
        node.edit<Terrain>().heights.set({0, 0}, levelCorners(3));
    }
};

TEST_F(HillLevel, WhatStandsOnTheGroundFollowsItAndWhatFloatsDoesNot) {
    const std::array grounds{hillsAt({0, 0, 0})};
    edit({{}}, [&](Transaction& transaction) {
        transaction.add({.id = 10, .position = {8, 0, 3}});
        transaction.add({.id = 11, .position = {8, 5, 3}});
        moveOverGround(transaction, grounds, {10, 11}, {1.5, 0, 0});
    });
    EXPECT_EQ(baked().node(10).position, Vec3(9.5, 1, 3));
    EXPECT_EQ(baked().node(11).position, Vec3(9.5, 5, 3));
}

TEST_F(HillLevel, PointsAreEditedInTheWorldAndTwoAlwaysRemain) {
    edit({{}}, [](Transaction& transaction) {
        insertPathPoint(transaction, fenceId, 1, {2, 0, 9});
        movePathPoint(transaction, fenceId, 0, {0, 0, 8});
        reversePath(transaction, fenceId);
    });
    EXPECT_THAT(path(fenceId).points, ElementsAre(Vec3(4, 0, 2), Vec3(4, 0, 0), Vec3(1, 0, 1), Vec3(-1, 0, 0)));
    const auto removeFirst = [](Transaction& transaction) { return removePathPoint(transaction, fenceId, 0); };
    EXPECT_EQ(tryEdit({{}}, removeFirst), "");
    EXPECT_EQ(tryEdit({{}}, removeFirst), "");
    EXPECT_THAT(tryEdit({{}}, removeFirst), HasSubstr("two points"));
}

TEST_F(HillLevel, TheUsersOfAPartAreTerrainsAndPathsAndNeverWhatTheyGenerate) {
    EXPECT_THAT(usersOf(baked(), {{"tiles"}}), ElementsAre(hillsId, fenceId));
    EXPECT_THAT(usersOf(baked(), {{.asset = "tiles", .clip = "waves"}}), ElementsAre(hillsId, fenceId));
    EXPECT_THAT(usersOf(baked(), {{"tiles", "0"}}), ElementsAre(hillsId));
    EXPECT_THAT(usersOf(baked(), {{"tiles", "1"}}), ElementsAre(hillsId));
    EXPECT_THAT(usersOf(baked(), {{"tiles", "2"}}), ElementsAre());
    EXPECT_THAT(unusedAssets(level->authored()), ElementsAre());
}

TEST_F(HillLevel, TilesAndPathsFollowAClipThatIsRenamedOrDeleted) {
    edit({{}}, [](Transaction& transaction) {
        setClips(transaction, "tiles", {{.name = "ripples", .directions = {{"2", "1"}}}}, {{"waves", "ripples"}});
    });
    EXPECT_EQ((terrain(hillsId).tileLayers[0].tiles[{13, 2}].clip), "ripples");
    EXPECT_EQ(path(fenceId).clip, "ripples");
    edit({{}}, [](Transaction& transaction) { setClips(transaction, "tiles", {}, {{"ripples", ""}}); });
    EXPECT_EQ((terrain(hillsId).tileLayers[0].tiles[{13, 2}]), (Tile{"tiles", "2"}));
    EXPECT_EQ(path(fenceId).clip, "");
    EXPECT_TRUE(baked().diagnostics().empty());
}

TEST_F(HillLevel, APasteBringsTheAutotilesIntoASceneWhoseSheetOfThatNameIsAnother) {
    const Scene copied = parse(sceneText(copyOut(baked(), {hillsId, fenceId}, folder.path())));
    ASSERT_EQ(copied.nodeCount(), 2U);
    folder.write("other.tga", tgaFile(Image({8, 8}, red)));
    ASSERT_EQ(open(sceneFile({}, R"("assets": [{"id": "tiles", "type": "image", "path": "other.tga"}])")), "");
    NodeIds pasted;
    edit({{}}, [&](Transaction& transaction) { pasted = paste(transaction, copied, folder.path()); });
    const Asset* sheet = baked().header().asset(terrain(pasted.at(0)).tileLayers[0].tiles[{0, 15}].asset);
    ASSERT_TRUE(sheet);
    EXPECT_EQ(sheet->path, "tiles.tga");
    EXPECT_EQ(sheet->autotiles.size(), 1U);
    EXPECT_EQ(path(pasted.at(1)).asset, sheet->id);
    EXPECT_TRUE(baked().diagnostics().empty());
}

TEST_F(HillLevel, TheJournalRecoversTilesPointsAndAutotiles) {
    Scene scene = parse(hillsText());
    Journal journal(scene);
    Transaction transaction(scene);
    transaction.update(hillsId, paintCorner);
    movePathPoint(transaction, fenceId, 1, {3, 0, 3});
    transaction.updateAsset("tiles", [](Asset& asset) { asset.autotiles[0].tiles[0] = {"2"}; });
    journal.note(scene.takeChanges());
    std::stringstream lines;
    journal.take().write([&lines](std::string_view piece) { lines << piece; });
    EXPECT_EQ(sceneText(replayJournal(parse(hillsText()), lines).scene), sceneText(scene));
}

TEST_F(HillLevel, APrefabIsMadeOfThemAndUnpackedWithoutTheirGeneratedNodes) {
    NodeId made = 0;
    edit({{}}, [&](Transaction& transaction) {
        made = *makePrefab(transaction, folder.path(), {hillsId, fenceId}, "farm", Vec3(0));
    });
    EXPECT_EQ(terrain(generatedId(made, hillsId)), *hillTerrain(0).as<Terrain>());
    for (const Slot slot : baked().documentOrder())
        EXPECT_EQ(isDerived(baked(), slot),
                  !baked()[slot].as<Instance>() && !baked()[slot].as<Terrain>() && !baked()[slot].as<Path>());
    EXPECT_EQ(tryEdit({{}}, [&](Transaction& transaction) { return unpack(transaction, *level, {made}); }), "");
    EXPECT_EQ(level->authored().nodeCount(), 3U);
}

TEST_F(HillLevel, ATerrainPartIsPaintedInItsOpenPrefabAndRefusesThatInAClosedOne) {
    openAsInstance();
    const NodeId part = generatedId(copyId, hillsId);
    const std::string levelBefore = sceneText(level->authored()), prefabBefore = prefabText("hills");
    const auto paint = [part](Transaction& transaction) -> Status {
        transaction.update(part, paintCorner);
        return Done{};
    };
    EXPECT_THAT(tryEdit({{part}}, paint), HasSubstr("edit the prefab"));
    EXPECT_EQ(prefabText("hills"), prefabBefore);
    EXPECT_EQ(sceneText(level->authored()), levelBefore);

    EXPECT_EQ(tryEdit({{part}, copyId}, paint), "");
    const Scene written = parse(prefabText("hills"));
    EXPECT_EQ((written.node(hillsId).as<Terrain>()->tileLayers[0].tiles[{0, 0}]), (Tile{"tiles", "2"}));
    EXPECT_EQ(written.header().assets.size(), 1U);
    EXPECT_EQ((terrain(part).heights[{0, 0}]), levelCorners(3));
    EXPECT_EQ(sceneText(level->authored()), levelBefore);
    undo();
    EXPECT_EQ(prefabText("hills"), prefabBefore);
}

TEST_F(HillLevel, APathPartsPointsAreOverriddenAndSaved) {
    openAsInstance();
    const NodeId part = generatedId(copyId, fenceId);
    edit({{part}}, [part](Transaction& transaction) { movePathPoint(transaction, part, 2, {5, 0, 13}); });
    ASSERT_EQ(open(sceneText(level->authored())), "");
    EXPECT_THAT(path(part).points, ElementsAre(Vec3(0, 0, 0), Vec3(4, 0, 0), Vec3(4, 0, 5)));
    EXPECT_THAT(prefabText("hills"), HasSubstr("[4, 0, 2]"));
}

} // namespace
} // namespace standee::test
