#include "core/edit/Starters.h"
#include "core/terrain/HeightEdits.h"
#include "core/terrain/NewTerrain.h"
#include "core/terrain/StandingNodes.h"
#include "core/terrain/TerrainRay.h"
#include "core/terrain/TileEdits.h"
#include "core/tests/Terrains.h"

namespace standee::test {
namespace {

using testing::ElementsAre;

/// Frames 1, 2, 3 over 4, 5, 6.
TileBrush sixTileBrush() {
    return {{3, 2}, {frameTile(1), frameTile(2), frameTile(3), frameTile(4), frameTile(5), frameTile(6)}};
}

std::string framesOfBrush(const TileBrush& brush) {
    std::string frames;
    for (const Tile& tile : brush.tiles)
        frames += tile.frame;
    return frames;
}

/// A field of 10 × 10 cells, in which those from (2, 2) to (4, 4) are four steps high.
Terrain fieldWithPlateau() {
    Terrain terrain = fieldOf({0, 0}, {10, 10});
    shiftHeights(terrain, CellRect{{2, 2}, {4, 4}}.cells(), 4);
    return terrain;
}

TEST(CellShapes, LinesAndRectanglesKeepToTheLimit) {
    EXPECT_THAT(cellsOnLine({0, 0}, {-3, 1}), ElementsAre(Cell(0, 0), Cell(-1, 0), Cell(-2, 1), Cell(-3, 1)));
    EXPECT_THAT(joinedBySides({{0, 0}, {1, 1}, {1, 2}}), ElementsAre(Cell(0, 0), Cell(1, 0), Cell(1, 1), Cell(1, 2)));
    EXPECT_EQ(cellsOnLine({0, 0}, {9'000'000, 0}).size(), maxCellsAtOnce);
    EXPECT_EQ(CellRect::limited({5, 5}, {2, 7}), (CellRect{{2, 5}, {5, 7}}));
    EXPECT_EQ(CellRect::limited({0, 0}, {-900, 900}), (CellRect{{-255, 0}, {0, 255}}));
    EXPECT_EQ(CellRect::limited({0, 0}, {999, 1}).size(), glm::ivec2(1000, 2));
    EXPECT_EQ(cellsInBrush({0, 0}, 1).size(), 1U);
    EXPECT_EQ(cellsInBrush({0, 0}, 3).size(), 9U);
    EXPECT_EQ(cellsInBrush({0, 0}, 5).size(), 21U);
}

TEST(TileBrush, ATurnMovesTheTilesAndTurnsEach) {
    TileBrush brush = sixTileBrush();
    brush.turnClockwise();
    EXPECT_EQ(brush.size, glm::ivec2(2, 3));
    EXPECT_EQ(framesOfBrush(brush), "415263");
    // A quarter turn to the right is the diagonal flip and then the horizontal one, and a half turn is both of the
    // others.
    EXPECT_EQ(brush.first(), (Tile{.asset = "tiles", .frame = "4", .flipDiagonal = true, .flipX = true}));
    brush.turnClockwise();
    EXPECT_EQ(brush.first(), (Tile{.asset = "tiles", .frame = "6", .flipX = true, .flipY = true}));
    brush.turnCounterClockwise();
    brush.turnCounterClockwise();
    EXPECT_EQ(brush.tiles, sixTileBrush().tiles);
    brush.flipX();
    EXPECT_EQ(framesOfBrush(brush), "321654");

    TileBrush pond{{1, 1}, {autotileTile("pond")}};
    pond.turnClockwise();
    EXPECT_EQ(pond.first(), autotileTile("pond"));
}

TEST(TileBrush, ABlockRepeatsAndAMixUsesEveryTile) {
    TileBrush brush = sixTileBrush();
    EXPECT_EQ(brush.tileAt({9, 9}, {10, 10}).frame, "6");
    EXPECT_EQ(brush.dabAt({9, 10}, {10, 10}), (CellRect{{7, 10}, {9, 11}}));
    brush.isRandom = true;
    brush.tiles[2] = {};
    std::map<std::string, int> counts;
    for (const Cell cell : CellRect{{0, 0}, {19, 24}}.cells())
        ++counts[brush.tileAt(cell, {0, 0}).frame];
    EXPECT_EQ(counts.size(), 5U);
    for (const auto& entry : counts)
        EXPECT_NEAR(entry.second, 100, 35) << entry.first;
}

TEST(TileEdits, ANewCellTakesTheStrokesHeightAndAnErasedOneLeavesNothing) {
    const Terrain before = fieldWithPlateau();
    Terrain terrain = before;
    paintCells(terrain, 0, {{9, 0}, {10, 0}}, {{1, 1}, {frameTile(1)}}, {0, 0}, 3);
    EXPECT_EQ(levelOf(terrain, {9, 0}), 0);
    EXPECT_EQ(levelOf(terrain, {10, 0}), 3);
    terrain.setWallTile({10, 0}, Side::South, 1, frameTile(7));
    eraseCells(terrain, 0, {{10, 0}});
    EXPECT_EQ(terrain, before);
}

TEST(TileEdits, AFillStopsAtOtherTilesCliffsAndItsLimit) {
    Terrain terrain = fieldWithPlateau();
    EXPECT_EQ(checked(cellsToFill(terrain, 0, {3, 3})).size(), 9U);
    fill(terrain.tileLayers[0].tiles, {7, 0}, {1, 10}, frameTile(2));
    EXPECT_EQ(checked(cellsToFill(terrain, 0, {0, 0})).size(), 70U - 9);
    terrain.tileLayers.push_back({"Above"});
    EXPECT_EQ(checked(cellsToFill(terrain, 1, {0, 0})).size(), 100U - 9);
    EXPECT_FALSE(cellsToFill(terrain, 0, {-1, 0}));
    EXPECT_EQ(checked(cellsToFill(fieldOf({0, 0}, {256, 256}), 0, {0, 0})).size(), 65'536U);
    EXPECT_FALSE(cellsToFill(fieldOf({0, 0}, {257, 256}), 0, {0, 0}));
}

TEST(TileEdits, ACliffRunsAroundOuterAndInnerCorners) {
    Terrain terrain = fieldWithPlateau();
    shiftHeights(terrain, {{5, 4}, {8, 8}}, 4);
    EXPECT_EQ(connectedWalls(terrain, {{3, 4}, Side::South}).size(), 14U);
    EXPECT_EQ(connectedWalls(terrain, {{8, 8}, Side::West}).size(), 4U);

    const Wall wall{{3, 4}, Side::South};
    EXPECT_EQ(tileOnWall(terrain, wall, 1), frameTile(1));
    terrain.setWallTile(wall.cell, wall.side, 1, frameTile(5));
    EXPECT_EQ(tileOnWall(terrain, wall, 1), frameTile(5));
    fillWall(terrain, wall, frameTile(6));
    EXPECT_EQ(tileOnWall(terrain, wall, 1), frameTile(6));
}

TEST(TileEdits, CellsThatAreMovedAndMovedBackAreAsTheyWere) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        std::mt19937 random(seed);
        const auto any = [&random](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
        Terrain terrain{.tileLayers = {{"Ground"}, {"Above"}}};
        for (int stroke = 0; stroke < 25; ++stroke) {
            const Cells cells = cellsOnLine({any(24) - 12, any(24) - 12}, {any(24) - 12, any(24) - 12});
            paintCells(terrain, static_cast<size_t>(any(2)), cells, sixTileBrush(), {0, 0}, any(5));
            terrain.setWallTile(cells.front(), allSides.at(random() % 4), any(3), frameTile(any(9)));
            if (any(3) == 0)
                eraseCells(terrain, static_cast<size_t>(any(2)), cellsInBrush(cells.back(), 4));
        }
        const CellRect area = CellRect::between({any(24) - 12, any(24) - 12}, {any(24) - 12, any(24) - 12});
        const Cell shift(30 + any(40), any(40));
        const auto moved = [](const Terrain& from, const CellRect& cells, Cell by) {
            Terrain to = from;
            removeCells(to, cells.cells());
            copyCells(from, cells.cells(), to, by);
            return to;
        };
        const Terrain away = moved(terrain, area, shift);
        for (const Cell cell : area.cells()) {
            ASSERT_FALSE(away.exists(cell)) << seed;
            ASSERT_EQ(away.heights[cell + shift], terrain.heights[cell]) << seed;
        }
        ASSERT_EQ(moved(away, area.shifted(shift), -shift), terrain) << seed;
    }
}

TEST(HeightEdits, StairsAndRampsJoinTwoLevelsFromEitherEnd) {
    Terrain stairs = fieldWithPlateau(), ramp = stairs;
    EXPECT_FALSE(inclineBetween(stairs, {0, 0}, {0, 5}));
    buildStairs(stairs, checked(inclineBetween(stairs, {3, 4}, {4, 7})));
    for (const int x : {3, 4})
        for (int z = 4; z <= 8; ++z)
            EXPECT_EQ((stairs.heights[{x, z}]), levelCorners(8 - z));
    EXPECT_EQ(levelOf(stairs, {2, 5}), 0);

    buildRamp(ramp, checked(inclineBetween(ramp, {0, 3}, {2, 3})));
    EXPECT_EQ((ramp.heights[{0, 3}]), (Corners{0, 2, 0, 2}));
    EXPECT_EQ((ramp.heights[{1, 3}]), (Corners{2, 4, 2, 4}));
    EXPECT_EQ((ramp.heights[{2, 3}]), levelCorners(4));
}

TEST(HeightEdits, AHillHasNoWallsWhateverItsSizeAndPath) {
    const Terrain base = fieldOf({-20, -20}, {40, 40});
    for (int size = 1; size <= 12; ++size) {
        Terrain terrain = base;
        const int direction = size % 3 == 0 ? -1 : 1;
        for (const Cell centre : cellsOnLine({0, 0}, {size % 5, -size / 2}))
            addHill(terrain, base, centre, size, direction);
        EXPECT_GT((terrain.heights[{0, 0}][0] * direction), 0) << size;
        for (const Cell cell : CellRect{{-19, -19}, {18, 18}}.cells())
            for (const Side side : allSides)
                ASSERT_TRUE(wallOf(terrain, cell, side).empty()) << size;
    }
}

TEST(TerrainRay, ItMeetsTopsAndTheRowsOfWalls) {
    const Terrain terrain = fieldWithPlateau();
    const TerrainHit top = checked(castRay(terrain, {3.5, 9, 3.5}, {0, -1, 0}));
    EXPECT_EQ(top.spot, (TerrainSpot{{3, 3}}));
    EXPECT_EQ(top.point, Vec3(3.5, 2, 3.5));
    EXPECT_EQ(checked(castRay(terrain, {3.5, 10.5, 15}, {0, -1, -1})).spot, (TerrainSpot{{3, 4}, Side::South, 1}));
    EXPECT_EQ(checked(castRay(terrain, {-9, 1.5, 2.5}, {1, 0, 0})).spot, (TerrainSpot{{2, 2}, Side::West, 0}));
    EXPECT_EQ(checked(castRay(terrain, {3.5, 10, 17.5}, {0, -1, -1})).spot, (TerrainSpot{{3, 7}}));
    EXPECT_FALSE(castRay(terrain, {3.5, 1, 15}, {0, -1, -1}));
}

TEST(StandingNodes, TheyRiseWithTheGroundAndNothingElseDoes) {
    const auto at = [](NodeId id, Payload payload, const Vec3& position, NodeId parent = 0) {
        Node node = nodeOf(id, std::move(payload));
        node.position = position;
        node.parent = parent;
        return node;
    };
    const Node ground = nodeOf(terrainId, fieldOf({0, 0}, {10, 10}));
    Node floor = at(8, Sprite{.size = Vec2(60)}, {2.5, -0.02, 2.5});
    floor.rotation.x = -90;
    Scene scene({}, {ground, floor, at(1, Sprite{}, {2.5, 0, 2.5}), at(2, Sprite{}, {2.5, 1, 2.5}),
                     at(3, Sprite{}, {3.5, 6, 3.5}), at(4, Camera{}, {2.5, 0, 2.5}), at(5, Group{}, {4, 0, 4}),
                     at(6, Sprite{}, {0.5, 0, 0.5}, 5), at(7, Sprite{}, {3, 0, 3}, 5),
                     at(10, Path{.points = {{0, 0, 0}, {2.5, 0, 3.5}}}, {1, 0, 1})});
    const StandingNodes standing(scene, terrainId, {ground.payload, {}});
    Transaction transaction(scene);
    standing.follow(transaction, fieldWithPlateau());
    std::vector<double> heights;
    for (NodeId id = 1; id <= 8; ++id)
        heights.push_back(scene.node(id).position.y);
    EXPECT_THAT(heights, ElementsAre(2, 3, 6, 0, 0, 2, 0, -0.02));
    EXPECT_THAT(scene.node(10).as<Path>()->points, ElementsAre(Vec3(0), Vec3(2.5, 2, 3.5)));

    EXPECT_FALSE(standing.hideFloorsOver(transaction, fieldWithPlateau()));
    Terrain pit = *ground.as<Terrain>();
    shiftHeights(pit, {{7, 7}}, -1);
    EXPECT_TRUE(standing.hideFloorsOver(transaction, pit));
    EXPECT_FALSE(scene.node(8).visible);
}

TEST(NewTerrain, InATopDownSceneItIsFlatAndItsTilesAreUpright) {
    const Scene scene = starterScene(Starter::TopDown);
    const Sheet sheet({.pixelsPerUnit = 32}, {Picture(std::make_shared<Image>(glm::ivec2(16)))});
    const Node node = newTerrain(scene, "Terrain", "Ground", suitableCell(scene, sheet));
    EXPECT_EQ(*node.as<Terrain>(), (Terrain{.cell = 0.5, .flat = true, .unlit = true, .tileLayers = {{"Ground"}}}));
    EXPECT_EQ(rotationMatrix(node.rotation) * Vec3(0, 0, -1), Vec3(0, 1, 0));
    EXPECT_EQ(node.layer, scene.header().layers.front().id);
}

} // namespace
} // namespace standee::test
