#include "core/terrain/NewTerrain.h"
#include "core/tests/Terrains.h"
#include "render/tests/Pixels.h"

namespace standee::test {
namespace {

/// Its background is blue, which no tile has.
Node cameraNode(const Vec3& position, const Vec3& rotation, Camera lens = {}) {
    lens.background = blue;
    Node node = nodeOf(100, lens);
    node.position = position;
    node.rotation = rotation;
    return node;
}

/// A unit is 100 pixels, and the origin is at (400, 300).
Node overhead() {
    return cameraNode({0, 20, 0}, {-90, 0, 0}, {.projection = Projection::Orthographic, .height = 6});
}

Node unlitTerrain(Terrain terrain) {
    terrain.unlit = true;
    return nodeOf(terrainId, std::move(terrain));
}

class TerrainPixels : public Pixels {
protected:
    Image drawScene(const TerrainScene& scene, FrameRequest request = {}) {
        Stage stage(scene.baked(), scene.prepared->assets());
        request.size = request.size.value_or(glm::ivec2(800, 600));
        return draw(stage, planFrame(stage, request));
    }
};

TEST_P(TerrainPixels, ATilesTopPointsNorthAndItsFlipsApplyDiagonalFirst) {
    const Asset whole{.id = "tiles", .path = "tiles.tga", .filter = Filter::Nearest};
    const auto cornersWith = [&](Tile tile) {
        tile.asset = "tiles";
        Terrain terrain{.tileLayers = {{"Ground"}}};
        terrain.tileLayers[0].tiles.set({0, 0}, tile);
        const Image image = drawScene(
            TerrainScene({overhead(), unlitTerrain(terrain)}, whole, imageOf({{red, green}, {black, white}})));
        return std::array{image.at(425, 325), image.at(475, 325), image.at(425, 375), image.at(475, 375)};
    };
    EXPECT_THAT(cornersWith({}), testing::ElementsAre(red, green, black, white));
    EXPECT_THAT(cornersWith({.flipY = true}), testing::ElementsAre(black, white, red, green));
    EXPECT_THAT(cornersWith({.flipDiagonal = true, .flipX = true}), testing::ElementsAre(black, red, white, green));
}

TEST_P(TerrainPixels, AWallRepeatsItsTileFromTheTopUnderItsOwnTopRow) {
    Image sheet = testSheetImage();
    for (int x = 8; x < 12; ++x)
        sheet.at(x, 0) = white;
    Terrain terrain = fieldOf({0, 0}, {2, 1});
    terrain.wall = frameTile(2);
    terrain.heights.set({0, 0}, levelCorners(5));
    terrain.heights.set({1, 0}, levelCorners(5));
    terrain.setWallTile({1, 0}, Side::South, 0, frameTile(3));
    const Image image = drawScene(TerrainScene(
        {cameraNode({0, 0, 10}, {}, {.projection = Projection::Orthographic, .height = 6}), unlitTerrain(terrain)},
        testSheet(), sheet));
    std::vector<Color> column;
    for (const int y : {45, 60, 100, 160, 200, 260, 290, 305})
        column.push_back(image.at(450, y));
    const Color rock = colorOfFrame(2);
    EXPECT_THAT(column, testing::ElementsAre(blue, white, rock, white, rock, white, rock, blue));
    EXPECT_EQ(image.at(550, 60), colorOfFrame(3));
    EXPECT_EQ(image.at(550, 160), white);
}

TEST_P(TerrainPixels, NoBackgroundAndNoOtherTileShowsAtAnyFilterDistanceOrAngle) {
    Image sheet({64, 64}, blue);
    for (int y = 4; y < 8; ++y)
        for (int x = 4; x < 12; ++x)
            sheet.at(x, y) = x < 8 ? red : green;
    Terrain terrain{.wall = frameTile(18), .tileLayers = {{"Ground"}}};
    std::mt19937 random(1);
    for (int z = -70; z < 70; ++z)
        for (int x = -70; x < 70; ++x) {
            terrain.tileLayers[0].tiles.set({x, z},
                                            random() % 9 == 0 ? Tile{.asset = "tiles", .clip = "flow"} : frameTile(17));
            const auto height = [&random] { return static_cast<int16_t>(1 + random() % 4); };
            terrain.heights.set({x, z}, random() % 4 == 0 ? Corners{height(), height(), height(), height()}
                                                          : levelCorners(height()));
        }
    for (const Filter filter : {Filter::Nearest, Filter::Linear})
        for (const bool mipmaps : {false, true}) {
            Asset asset = testSheet();
            asset.filter = filter;
            asset.mipmaps = mipmaps;
            asset.clips[0].directions = {{"18", "17"}};
            for (const double distance : {7., 45.}) {
                const TerrainScene scene(
                    {cameraNode({0.3, distance, distance * 0.6}, {-55, 0, 0}), unlitTerrain(terrain)}, asset, sheet);
                for (const double orbit : {0., 137.}) {
                    const Image image = drawScene(scene, {.size = glm::ivec2(600, 600), .orbit = orbit});
                    EXPECT_EQ(std::ranges::count_if(image.texels, [](Color texel) { return texel.b > 0; }), 0)
                        << distance << ", " << orbit;
                }
            }
        }
}

TEST_P(TerrainPixels, TileLayersStackAndNeverCoverWhatStandsOnThem) {
    Image sheet = testSheetImage();
    for (int y = 0; y < 4; ++y)
        for (int x = 8; x < 12; ++x)
            sheet.at(x, y) = {255, 255, 255, 128};
    for (const SortMode sort : {SortMode::Depth, SortMode::Manual}) {
        Terrain terrain = fieldOf({-4, -4}, {8, 8});
        fill(terrain.tileLayers[0].tiles, {0, -4}, {4, 8}, {.asset = "tiles", .clip = "flow"});
        fill(terrain.tileLayers.emplace_back().tiles, {-4, -4}, {8, 8}, frameTile(2));
        Node hero = nodeOf(1, Sprite{.size = Vec2(2, 1), .tint = red, .facing = Facing::Upright});
        hero.order = -5;
        const TerrainScene scene({cameraNode({0, 5, 5}, {-45, 0, 0}), hero, unlitTerrain(terrain)}, testSheet(), sheet,
                                 {.layers = {{0, "World", sort}}});
        const Image image = drawScene(scene, {.options = {.time = 0.15}});
        EXPECT_EQ(image.at(380, 280), red);
        EXPECT_EQ(image.at(420, 280), red);
        EXPECT_THAT(image.at(380, 350), isAbout(Color{128, 255, 128}));
        EXPECT_THAT(image.at(420, 350), isAbout(Color{228, 155, 128}));
    }
}

TEST_P(TerrainPixels, TheGroundUnderANewTerrainDoesNotShowThroughItsAnimatedCells) {
    Terrain terrain{.tileLayers = {{"Water"}}};
    fill(terrain.tileLayers[0].tiles, {-4, -4}, {8, 8}, {.asset = "tiles", .clip = "flow"});
    Node water = unlitTerrain(terrain), ground = nodeOf(1, Sprite{.size = Vec2(40), .pivot = Vec2(0.5), .tint = red});
    water.position.y = terrainClearance;
    ground.rotation.x = -90;
    const Node camera = cameraNode({0, 3, 2}, {-60, 0, 0});
    const Header manual{.layers = {{0, "Ground", SortMode::Manual}}};
    const Image alone = drawScene(TerrainScene({camera, water}, testSheet(), testSheetImage(), manual));
    const Image both = drawScene(TerrainScene({camera, ground, water}, testSheet(), testSheetImage(), manual));
    for (int x = 200; x < 600; x += 5)
        for (int y = 200; y < 500; y += 5)
            ASSERT_EQ(both.at(x, y), alone.at(x, y)) << x << ' ' << y;
}

TEST_P(TerrainPixels, AnAnimatedCellHasTheLightOfAStillOneOnAnySlopeAndTurn) {
    for (const Color ambient : {Color{0x40, 0x50, 0x60}, Color{0xd0, 0xd0, 0xd0}})
        for (const Corners& corners : {Corners{}, Corners{0, 1, 2, 3}}) {
            Terrain terrain{.tileLayers = {{"Ground"}}};
            terrain.tileLayers[0].tiles.set({-2, 0}, frameTile(200));
            terrain.tileLayers[0].tiles.set({1, 0}, {.asset = "tiles", .clip = "flow"});
            terrain.heights.set({-2, 0}, corners);
            terrain.heights.set({1, 0}, corners);
            Node node = nodeOf(terrainId, terrain);
            node.rotation.x = -10;
            const TerrainScene scene({overhead(), node}, testSheet(), testSheetImage(),
                                     {.light = {.ambient = ambient}});
            const Image image = drawScene(scene);
            EXPECT_THAT(image.at(550, 340), isAbout(image.at(250, 340)));
            EXPECT_NE(image.at(550, 340), blue);
        }
}

TEST_P(TerrainPixels, AFlatTerrainTakesItsPlaceAmongTheSprites) {
    const auto middleWithOrder = [this](int32_t order) {
        Terrain roof = fieldOf({-1, -1}, {1, 2});
        fill(roof.tileLayers[0].tiles, {0, -1}, {1, 2}, {.asset = "tiles", .clip = "flow"});
        roof.flat = true;
        Node node = unlitTerrain(roof);
        node.rotation.x = 90;
        node.order = order;
        const Node camera = cameraNode({0, 0, 10}, {}, {.projection = Projection::Orthographic, .height = 6});
        const Image image = drawScene(TerrainScene({camera, node, nodeOf(1, Sprite{.tint = red})}, testSheet(),
                                                   testSheetImage(), {.layers = {{0, "World", SortMode::Y}}}));
        return std::array{image.at(390, 290), image.at(410, 290)};
    };
    EXPECT_THAT(middleWithOrder(-1), testing::Each(red));
    EXPECT_THAT(middleWithOrder(1), testing::ElementsAre(colorOfFrame(1), colorOfFrame(200)));
}

TEST(TerrainOrder, TwoFlatTerrainsThatTieFollowTheirPlacesInTheTree) {
    Terrain map = fieldOf({0, 0}, {2, 2});
    map.flat = true;
    const Node camera = cameraNode({0, 10, 0}, {-90, 0, 0}, {.projection = Projection::Orthographic});
    TerrainScene scene({camera, nodeOf(1, map), nodeOf(2, map)});
    Stage stage(scene.baked(), scene.prepared->assets());
    const auto lastDrawn = [&] {
        return scene.baked()[scene.baked().sourceOf(planFrame(stage).cameras.at(0).draws.back().slot)].id;
    };
    EXPECT_EQ(lastDrawn(), 2U);
    stage.update(scene.edit([](Transaction& transaction) { transaction.move(2, 0, 1); }));
    EXPECT_EQ(lastDrawn(), 1U);
    stage.update(scene.undo());
    EXPECT_EQ(lastDrawn(), 2U);
}

TEST_P(TerrainPixels, AChunkIsOneDrawCallAndAStrokeUploadsOnlyWhatItChanged) {
    Terrain terrain = fieldOf({-16, 0}, {32, 3});
    for (int x = -16; x < 16; ++x)
        terrain.tileLayers[0].tiles.set({x, 1}, frameTile(20 + x));
    TerrainScene scene({overhead(), unlitTerrain(terrain)});
    drawScene(scene);
    EXPECT_EQ(stats.drawCalls, 2U);
    scene.editTerrain([](Terrain& edited) { edited.tileLayers[0].tiles.set({2, 0}, frameTile(4)); });
    EXPECT_EQ(drawScene(scene).at(650, 350), colorOfFrame(4));
    EXPECT_EQ(stats.uploads, 1U);
}

INSTANTIATE_TEST_SUITE_P(On, TerrainPixels, bothPaths, nameOfPath);

} // namespace
} // namespace standee::test
