#include "core/terrain/LookPictures.h"
#include "core/terrain/Surface.h"
#include "core/tests/Terrains.h"

#include <numeric>

namespace standee::test {
namespace {

/// The frame that each quarter of each cell shows, row by row, from `least`. −1 is transparent.
std::vector<std::vector<int>> framesShown(const Terrain& terrain, const Autotile& autotile, Cell least, Cell count,
                                          int samples) {
    Asset sheet = testSheet();
    sheet.autotiles = {autotile};
    const TerrainScene scene({}, sheet);
    BakeSheets sheets(scene.prepared->assets(), scene.folder.path());
    sheets.setAssets(scene.baked().header().assets);
    TileSources sources(sheets);
    const Image image = drawCells(terrain, sources, least, count, glm::ivec2(samples));
    std::vector<std::vector<int>> rows(static_cast<size_t>(image.size.y));
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x)
            rows[static_cast<size_t>(y)].push_back(image.at(x, y).a == 0 ? -1 : image.at(x, y).r);
    return rows;
}

/// '#' is painted with the auto-tile "a". The shape lies across a corner where four chunks meet.
Terrain shapeOf(const std::vector<std::string>& rows) {
    Terrain terrain{.tileLayers = {{"Ground"}}};
    for (size_t z = 0; z < rows.size(); ++z)
        for (size_t x = 0; x < rows[z].size(); ++x)
            if (rows[z][x] == '#')
                terrain.tileLayers[0].tiles.set(Cell(x, z) - 1, autotileTile("a"));
    return terrain;
}

std::vector<int> keysUpTo(int count) {
    std::vector<int> keys(static_cast<size_t>(count));
    std::iota(keys.begin(), keys.end(), 0);
    return keys;
}

using FrameRows = std::vector<std::vector<int>>;

TEST(Autotiles, ABlobCountsACornerOnlyWithBothSides) {
    const Autotile blob = selfNamedAutotile("a", AutotileKind::Blob, keysUpTo(256));
    EXPECT_EQ(framesShown(shapeOf({"###.", "###.", "##.#"}), blob, {-1, -1}, {4, 3}, 1),
              (FrameRows{{28, 124, 112, -1}, {31, 247, 193, -1}, {7, 193, -1, 0}}));
}

TEST(Autotiles, ACornerTileIsDrawnOnEachCornerOfTheGridAndReachesPastThePaintedCells) {
    const Autotile corner = selfNamedAutotile("a", AutotileKind::Corner, keysUpTo(16));
    EXPECT_EQ(framesShown(shapeOf({"##"}), corner, {-2, -2}, {4, 2}, 2), (FrameRows{{-1, -1, -1, -1, -1, -1, -1, -1},
                                                                                    {-1, 8, 8, 12, 12, 4, 4, -1},
                                                                                    {-1, 8, 8, 12, 12, 4, 4, -1},
                                                                                    {-1, 2, 2, 3, 3, 1, 1, -1}}));
}

TEST(Autotiles, QuartersFollowTheTableOfAnRpgMakerBlock) {
    // The block's frames are - 85 / 28 112 / 7 193. Its table has column 0 and 1 in 28 and 7, and rows 2 and 3 in 28
    // and 112.
    const Autotile block = selfNamedAutotile("a", AutotileKind::Quarters, {85, 28, 112, 7, 193});
    EXPECT_EQ(framesShown(shapeOf({"#"}), block, {-1, -1}, {1, 1}, 2), (FrameRows{{28, 112}, {7, 193}}));
    EXPECT_EQ(framesShown(shapeOf({"###", "###", "###"}), block, {0, 0}, {1, 1}, 2), (FrameRows{{193, 7}, {112, 28}}));
    EXPECT_EQ(framesShown(shapeOf({"...", "###"}), block, {0, 0}, {1, 1}, 2), (FrameRows{{112, 28}, {193, 7}}));
    EXPECT_EQ(framesShown(shapeOf({".#", ".#", ".#"}), block, {0, 0}, {1, 1}, 2), (FrameRows{{7, 193}, {28, 112}}));
    EXPECT_EQ(framesShown(shapeOf({".##", "###", "###"}), block, {0, 0}, {1, 1}, 2), (FrameRows{{85, 7}, {112, 28}}));
}

TEST(Autotiles, ABlockWithoutInnerCornersFillsThem) {
    const Autotile block = selfNamedAutotile("a", AutotileKind::Quarters, {28, 124, 112, 31, 255, 241, 7, 199, 193});
    EXPECT_EQ(framesShown(shapeOf({".#.", "###", ".#."}), block, {0, 0}, {1, 1}, 2),
              (FrameRows{{255, 255}, {255, 255}}));
}

/// Each baked node, with its meshes' vertices and texels.
std::string describeBake(const PreparedScene& scene) {
    std::string text;
    for (const Slot slot : scene.baked().documentOrder()) {
        const Node& node = scene.baked()[slot];
        text += nodeText(node) + '\n';
        if (const auto* model = node.as<Model>(); model && model->bakedGeometry)
            for (const Mesh& mesh : model->bakedGeometry->meshes()) {
                const std::string_view vertices(reinterpret_cast<const char*>(mesh.vertices.data()),
                                                mesh.vertices.size() * sizeof(MeshVertex));
                text += std::to_string(std::hash<std::string_view>()(vertices)) + ' ' +
                        std::to_string(std::hash<std::string>()(tgaFile(checked(mesh.material.texture).image()))) +
                        '\n';
            }
    }
    for (const Shared<Asset>& asset : scene.baked().header().assets)
        text += asset->id + '\n';
    for (const BakeDiagnostic& each : scene.baked().diagnostics())
        text += each.cause.str() + '\n';
    return text;
}

TEST(TerrainBake, AfterAnyEditsItEqualsAFreshBake) {
    Asset sheet = testSheet();
    sheet.autotiles = {selfNamedAutotile("blob", AutotileKind::Blob, keysUpTo(256)),
                       selfNamedAutotile("corner", AutotileKind::Corner, keysUpTo(16))};
    const std::vector<Tile> tiles{{},
                                  frameTile(1),
                                  frameTile(2),
                                  autotileTile("blob"),
                                  autotileTile("corner"),
                                  {.asset = "tiles", .clip = "flow"},
                                  {.asset = "tiles", .frame = "lost"}};
    for (unsigned seed = 1; seed <= 4; ++seed) {
        std::mt19937 random(seed);
        const auto below = [&random](size_t limit) { return static_cast<int>(random() % limit); };
        Terrain start = fieldOf({-3, -3}, {5, 5});
        start.tileLayers.push_back({"Top"});
        TerrainScene scene(
            {nodeOf(1, Path{.points = {{-3, 0, -2.5}, {3, 0, 1.5}}, .asset = "tiles"}), nodeOf(terrainId, start)},
            sheet);
        for (int step = 0; step < 60; ++step) {
            const Cell cell(below(6) - 3, below(6) - 3);
            const Tile& tile = tiles[static_cast<size_t>(below(tiles.size()))];
            const int kind = below(16);
            if (kind == 0)
                scene.edit([&](Transaction& edit) {
                    edit.updateHeader([&](Header& header) { header.light.direction.x = cell.x; });
                });
            else if (kind == 1)
                scene.edit([&](Transaction& edit) {
                    edit.update(terrainId, [&](Node& node) { node.rotation.x = cell.x * 5, node.order = cell.y; });
                });
            else
                scene.editTerrain([&](Terrain& terrain) {
                    if (kind == 2)
                        terrain.flat = cell.x == 0;
                    else if (kind == 3)
                        terrain.wall = tile;
                    else if (kind == 4)
                        terrain.tileLayers[1].visible = cell.x != 0;
                    else if (kind == 5)
                        terrain.setWallTile(cell, allSides.at(static_cast<size_t>(below(4))), std::nullopt, tile);
                    else if (kind < 10)
                        terrain.heights.set(cell, kind == 6 ? Corners{0, 1, 0, 3} : levelCorners(below(6)));
                    else
                        terrain.tileLayers[static_cast<size_t>(kind % 2)].tiles.set(cell, tile);
                });
            if (below(5) == 0)
                scene.undo();
            const PreparedScene fresh(scene.prepared->authored(), scene.folder.path(), AssetLibrary(imageLoader()));
            ASSERT_EQ(describeBake(*scene.prepared), describeBake(fresh)) << "seed " << seed << ", step " << step;
        }
    }
}

TEST(TerrainBake, AStrokeChangesOnlyItsChunkAndLeavesTheHeader) {
    TerrainScene scene({nodeOf(terrainId, fieldOf({0, 0}, {64, 64}))});
    EXPECT_EQ(scene.generated<Model>().size(), 16U);
    const ChangeSet changes = scene.editTerrain([](Terrain& terrain) {
        terrain.tileLayers[0].tiles.set({16, 40}, frameTile(2));
    });
    EXPECT_FALSE(changes.header || changes.structure);
    ASSERT_EQ(changes.nodes.size(), 2U);
    EXPECT_EQ(scene.baked()[changes.nodes.back()].name(), "Chunk 1, 2");
}

TEST(TerrainBake, ASheetThatChangesOnDiskIsDrawnAgain) {
    TerrainScene scene({nodeOf(terrainId, fieldOf({0, 0}, {1, 1}))});
    scene.prepared->assets().forget(scene.folder.write("tiles.tga", tgaFile(Image({64, 64}, blue))));
    scene.prepared->update({.header = true});
    const MeshList meshes = scene.baked()[scene.generated<Model>().at(0)].as<Model>()->bakedGeometry->meshes();
    EXPECT_EQ(checked(meshes.at(0).material.texture).texel(0, 0), blue);
}

// With level cells, an edge that only one triangle has is a hole or a T-junction, unless it is the foot of the map.
TEST(TerrainBake, CliffsOfAnyHeightsAreWatertight) {
    std::mt19937 random(1);
    Terrain terrain = fieldOf({-6, -6}, {12, 12});
    for (int z = -6; z < 6; ++z)
        for (int x = -6; x < 6; ++x)
            terrain.heights.set({x, z}, levelCorners(1 + static_cast<int>(random() % 7)));
    const TerrainScene scene({nodeOf(terrainId, terrain)});
    using Point = std::array<float, 3>;
    std::map<std::pair<Point, Point>, int> windings;
    for (const Slot slot : scene.generated<Model>())
        for (const Mesh& mesh : scene.baked()[slot].as<Model>()->bakedGeometry->meshes())
            for (size_t index = 0; index < mesh.indices.size(); ++index) {
                const glm::vec3 from = mesh.vertices[mesh.indices[index]].position;
                const glm::vec3 to = mesh.vertices[mesh.indices[index - index % 3 + (index + 1) % 3]].position;
                ++windings[{{from.x, from.y, from.z}, {to.x, to.y, to.z}}];
                --windings[{{to.x, to.y, to.z}, {from.x, from.y, from.z}}];
            }
    const auto isOpen = [](const auto& edge) { return edge.second > 0; };
    EXPECT_EQ(std::ranges::count_if(windings, isOpen), 4 * 12);
    for (const auto& edge : windings)
        EXPECT_TRUE(edge.second == 0 || (edge.first.first[1] == 0 && edge.first.second[1] == 0));
}

TEST(TerrainBake, ScalesThatOverflowDoNotHangIt) {
    std::vector<Node> nodes{nodeOf(terrainId, fieldOf({0, 0}, {1, 1}))};
    nodes.front().parent = 100;
    for (NodeId id = 100; id < 130; ++id)
        nodes.push_back({.id = id, .parent = id == 129 ? 0 : id + 1, .scale = Vec3(1e15)});
    EXPECT_EQ(TerrainScene(nodes).generated<Model>().size(), 1U);
}

TEST(TerrainBake, TheShapesOfTilesCountTowardTheNodeLimit) {
    Asset sheet = testSheet();
    sheet.frames[1].tileShape = AssetShape{.form = ShapeForm::Cylinder};
    Terrain terrain = fieldOf({0, 0}, {16, 16});
    TileGrid& tiles = terrain.tileLayers[0].tiles;
    const TileChunk full = tiles.chunks()[{0, 0}];
    for (int index = 0; index < 128 * 128; ++index)
        tiles.setChunk({index % 128, index / 128}, full);
    EXPECT_TRUE(TerrainScene({nodeOf(terrainId, terrain)}, sheet).baked().structuralError());
}

TEST(TerrainSurface, APointNamesItsCellOrItsWallAndRow) {
    Terrain terrain = fieldOf({0, 0}, {3, 3});
    terrain.heights.set({1, 1}, levelCorners(5));
    EXPECT_EQ(spotAt(terrain, {1.5, 2.5, 1.5}), (TerrainSpot{{1, 1}}));
    EXPECT_EQ(spotAt(terrain, {1.5, 2, 2}), (TerrainSpot{{1, 1}, Side::South, 0}));
    EXPECT_EQ(spotAt(terrain, {1, 0.25, 1.5}), (TerrainSpot{{1, 1}, Side::West, 2}));
    EXPECT_EQ(heightAt(terrain, {1, 2, 1.5}), 2.5);
    EXPECT_EQ(heightAt(terrain, {1, 1, 1.5}), 0);
    EXPECT_EQ(heightAt(terrain, {-1, 1, 1.5}), std::nullopt);
}

/// The bottom left, bottom right and top left of each generated sprite, whose pivot is its bottom left.
std::vector<std::array<Vec3, 3>> spansOfSprites(const TerrainScene& scene) {
    std::vector<std::array<Vec3, 3>> spans;
    for (const Slot slot : scene.generated<Sprite>()) {
        const Placement placed = placementOf(scene.baked(), slot);
        const Vec2 size = checked(scene.baked()[slot].as<Sprite>()->size);
        spans.push_back({placed.origin, placed.toWorld({size.x, 0, 0}), placed.toWorld({0, size.y, 0})});
    }
    return spans;
}

auto isSpan(const Vec3& left, const Vec3& right) {
    return testing::ElementsAre(isNear(left, 1e-6), isNear(right, 1e-6), isNear(left + Vec3(0, 1, 0), 1e-6));
}

TEST(PathBake, AFenceIsJoinedEndToEndStaysUprightAndFollowsTheGround) {
    TerrainScene scene({nodeOf(terrainId, fieldOf({0, 0}, {4, 4})),
                        nodeOf(1, Path{.points = {{0, 0, 0.5}, {2, 0, 0.5}, {2, 0, 1.7}}, .asset = "tiles"})});
    EXPECT_THAT(spansOfSprites(scene),
                testing::ElementsAre(isSpan({0, 0, 0.5}, {1, 0, 0.5}), isSpan({1, 0, 0.5}, {2, 0, 0.5}),
                                     isSpan({2, 0, 0.5}, {2, 0, 1.7})));
    scene.editTerrain([](Terrain& terrain) { terrain.heights.set({0, 0}, {3, 0, 3, 0}); });
    EXPECT_THAT(spansOfSprites(scene).at(0), isSpan({0, 1.5, 0.5}, {1, 0, 0.5}));
    scene.edit([](Transaction& edit) { edit.update(terrainId, [](Node& node) { node.position.y = 2; }); });
    EXPECT_THAT(spansOfSprites(scene).at(1), isSpan({1, 2, 0.5}, {2, 2, 0.5}));
}

TEST(PathBake, CopiesStandAtBothEndsAndTooManyAreRefusedBeforeTheyAreMade) {
    const Path avenue{
        .points = {{0, 0, 0}, {0, 0, 6}}, .asset = "tiles", .arrangement = Arrangement::Copies, .spacing = 2.1};
    TerrainScene scene({nodeOf(1, avenue)});
    std::vector<double> places;
    for (const Slot slot : scene.generated<Sprite>())
        places.push_back(scene.baked()[slot].position.z);
    EXPECT_THAT(places, testing::ElementsAre(0, 2, 4, 6));
    scene.edit([](Transaction& edit) { edit.update(1, [](Node& node) { node.edit<Path>().points[1].z = 1e14; }); });
    EXPECT_THAT(checked(scene.baked().structuralError()).str(), testing::HasSubstr("limit of 4,000,000"));
    scene.undo();
    EXPECT_EQ(scene.generated<Sprite>().size(), 4U);
}

} // namespace
} // namespace standee::test
