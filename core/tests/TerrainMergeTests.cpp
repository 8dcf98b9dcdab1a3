#include "core/merge/Merge.h"
#include "core/tests/Terrains.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Scene sceneAround(const Terrain& terrain, const std::vector<Shared<Asset>>& assets = {testSheet()}) {
    Node node = Node::named("Land", terrain);
    node.id = terrainId;
    // Through its text, so that the sides share no chunks, as when they are read from three files.
    return parse(sceneText(Scene(Header{.assets = assets}, {node})));
}

struct MergedTerrain {
    MergedTerrain(const Scene& base, const Scene& ours, const Scene& theirs) {
        const MergedScene merged = mergeScenes(base, ours, theirs);
        const Scene scene = parse(merged.text);
        header = scene.header();
        terrain = *scene.node(terrainId).as<Terrain>();
        for (const Text& conflict : merged.conflicts)
            conflicts.push_back(conflict.str());
    }
    MergedTerrain(const Terrain& base, const Terrain& ours, const Terrain& theirs)
        : MergedTerrain(sceneAround(base), sceneAround(ours), sceneAround(theirs)) {}

    std::vector<std::string> layerNames() const {
        std::vector<std::string> names;
        std::ranges::transform(terrain.tileLayers, std::back_inserter(names), &TileLayer::name);
        return names;
    }

    Header header;
    Terrain terrain;
    std::vector<std::string> conflicts;
};

class TerrainMerge : public testing::Test {
protected:
    static Terrain twoLayers() {
        Terrain terrain = fieldOf({-4, -4}, {8, 8});
        fill(terrain.tileLayers.emplace_back(TileLayer{"Decor"}).tiles, {0, 0}, {3, 3}, frameTile(2));
        return terrain;
    }

    Terrain base = twoLayers(), ours = base, theirs = base;
};

TEST_F(TerrainMerge, OnlyTheSameCellChangedDifferentlyIsAConflict) {
    for (Terrain* side : {&ours, &theirs}) {
        const int own = side == &ours ? 5 : 6;
        side->tileLayers[0].tiles.set({0, 0}, frameTile(9));
        side->tileLayers[0].tiles.set({-1, 2}, frameTile(own));
        side->tileLayers[0].tiles.set({own, 0}, frameTile(own));
        side->heights.set({1, 1}, levelCorners(own));
        side->heights.set({2, 1}, levelCorners(own));
        side->setWallTile({1, 1}, Side::East, 0, frameTile(own));
    }
    theirs.step = 2;
    const MergedTerrain merged(base, ours, theirs);
    EXPECT_THAT(
        merged.conflicts,
        ElementsAre(R"("Land" (node 9), the heights: both sides changed the cells (1, 1), (2, 1); ours are kept)",
                    R"("Land" (node 9), the tile layer "Ground": both sides changed the cell (-1, 2); ours is kept)",
                    HasSubstr("the walls (East, row 0): both sides changed the cell (1, 1)")));
    ours.tileLayers[0].tiles.set({6, 0}, frameTile(6));
    ours.step = 2;
    EXPECT_TRUE(merged.terrain == ours);
}

TEST_F(TerrainMerge, PaintFollowsALayerThatTheOtherSideRenamedAndMoved) {
    ours.tileLayers = {TileLayer{"Water"}, base.tileLayers[1], base.tileLayers[0]};
    ours.tileLayers[1].name = "Flowers";
    ours.tileLayers[1].tiles.set({0, 0}, {});
    theirs.tileLayers[1].tiles.set({7, 7}, frameTile(3));
    theirs.tileLayers.insert(theirs.tileLayers.begin(), TileLayer{"Water"});
    theirs.tileLayers[0].tiles.set({1, 1}, frameTile(4));
    for (const MergedTerrain& merged : {MergedTerrain(base, ours, theirs), MergedTerrain(base, theirs, ours)}) {
        EXPECT_THAT(merged.conflicts, IsEmpty());
        ASSERT_THAT(merged.layerNames(), ElementsAre("Water", "Flowers", "Ground"));
        EXPECT_EQ((merged.terrain.tileLayers[0].tiles[{1, 1}].frame), "4");
        EXPECT_EQ((merged.terrain.tileLayers[1].tiles[{7, 7}].frame), "3");
        EXPECT_TRUE((merged.terrain.tileLayers[1].tiles[{0, 0}].empty()));
    }
}

TEST_F(TerrainMerge, PaintOnADeletedLayerIsAConflictAndDoesNotLandOnItsSuccessor) {
    ours.tileLayers[1] = {"Roof"};
    EXPECT_THAT(MergedTerrain(base, ours, theirs).layerNames(), ElementsAre("Ground", "Roof"));
    theirs.tileLayers[1].tiles.set({7, 7}, frameTile(3));
    const MergedTerrain deleted(base, ours, theirs), kept(base, theirs, ours);
    EXPECT_THAT(deleted.conflicts, ElementsAre(HasSubstr(R"("Decor": ours deleted it and theirs changed it)")));
    EXPECT_TRUE(deleted.terrain == ours);
    EXPECT_THAT(kept.conflicts, ElementsAre(HasSubstr(R"("Decor": ours changed it and theirs deleted it)")));
    EXPECT_THAT(kept.layerNames(), testing::UnorderedElementsAre("Ground", "Decor", "Roof"));
}

TEST_F(TerrainMerge, TilesKeepTheirImagesWhenAnAssetIsDeletedOrItsIdCollides) {
    const Asset spare{.id = "spare", .path = "spare.png"};
    theirs.tileLayers[0].tiles.set({0, 0}, {.asset = "spare"});
    theirs.setWallTile({0, 0}, Side::North, std::nullopt, {.asset = "new"});
    ours.tileLayers[0].tiles.set({1, 0}, {.asset = "new"});
    const MergedTerrain merged(sceneAround(base, {testSheet(), spare}),
                               sceneAround(ours, {testSheet(), Asset{.id = "new", .path = "ours.png"}}),
                               sceneAround(theirs, {testSheet(), spare, Asset{.id = "new", .path = "theirs.png"}}));
    const auto pathOf = [&merged](const Tile& tile) { return merged.header.asset(tile.asset)->path; };
    EXPECT_THAT(merged.conflicts, ElementsAre(HasSubstr(R"(the asset "spare": one side deleted it)")));
    EXPECT_EQ(pathOf(merged.terrain.tileLayers[0].tiles[{0, 0}]), "spare.png");
    EXPECT_EQ(pathOf(merged.terrain.tileLayers[0].tiles[{1, 0}]), "ours.png");
    EXPECT_EQ(pathOf(merged.terrain.wallTile({0, 0}, Side::North, std::nullopt)), "theirs.png");
}

TEST_F(TerrainMerge, AutotilesMergeByNameAndMask) {
    const auto with = [this](const std::vector<int>& pondKeys, const std::string& other) {
        Asset sheet = testSheet();
        sheet.autotiles = {selfNamedAutotile("pond", AutotileKind::Blob, pondKeys)};
        if (!other.empty())
            sheet.autotiles.push_back(selfNamedAutotile(other, AutotileKind::Corner, {15}));
        return sceneAround(base, {sheet});
    };
    const MergedTerrain merged(with({255}, ""), with({255, 28}, "sand"), with({255, 7}, "snow"));
    EXPECT_THAT(merged.conflicts, IsEmpty());
    EXPECT_TRUE(merged.header.asset("tiles")->autotiles ==
                std::vector({selfNamedAutotile("pond", AutotileKind::Blob, {7, 28, 255}),
                             selfNamedAutotile("sand", AutotileKind::Corner, {15}),
                             selfNamedAutotile("snow", AutotileKind::Corner, {15})}));
}

/// Grids 0 and 1 are the tile layers, 2 the heights, and 3 and 4 walls. The value 0 erases.
void setGridCell(Terrain& terrain, int grid, Cell cell, int value) {
    const Tile tile = value == 0 ? Tile{} : frameTile(value);
    if (grid < 2)
        terrain.tileLayers[static_cast<size_t>(grid)].tiles.set(cell, tile);
    else if (grid == 2)
        terrain.heights.set(cell, levelCorners(value));
    else
        terrain.setWallTile(cell, Side::South, grid == 3 ? std::optional(1) : std::nullopt, tile);
}

TEST_F(TerrainMerge, EachCellOfRandomEditsMergesOnItsOwn) {
    int conflicting = 0;
    constexpr int seeds = 60;
    for (int seed = 0; seed < seeds; ++seed) {
        std::mt19937 random(seed);
        const auto below = [&random](unsigned count) { return static_cast<int>(random() % count); };
        base = ours = theirs = twoLayers();
        Terrain expected = base;
        std::set<int> contestedGrids;
        for (int index = 0; index < 24; ++index) {
            const Cell cell(index * 3 - 36, below(40) - 20);
            const int grid = below(5), old = below(4);
            const int our = below(4) == 0 ? below(4) : old, their = below(4) == 0 ? below(4) : old;
            setGridCell(base, grid, cell, old);
            setGridCell(ours, grid, cell, our);
            setGridCell(theirs, grid, cell, their);
            setGridCell(expected, grid, cell, our == old ? their : our);
            if (our != old && their != old && our != their)
                contestedGrids.insert(grid);
        }
        if (below(2) == 0)
            theirs.tileLayers[0].name = expected.tileLayers[0].name = "Renamed";
        if (below(2) == 0)
            for (Terrain* terrain : {below(2) == 0 ? &ours : &theirs, &expected})
                std::swap(terrain->tileLayers[0], terrain->tileLayers[1]);
        const MergedTerrain merged(base, ours, theirs);
        ASSERT_EQ(sceneText(sceneAround(merged.terrain)), sceneText(sceneAround(expected))) << "seed " << seed;
        ASSERT_EQ(merged.conflicts.size(), contestedGrids.size()) << "seed " << seed;
        conflicting += contestedGrids.empty() ? 0 : 1;
    }
    EXPECT_GT(conflicting, 0);
    EXPECT_LT(conflicting, seeds);
}

} // namespace
} // namespace standee::test
