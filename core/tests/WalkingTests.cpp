#include "core/collision/Walking.h"
#include "core/tests/Terrains.h"

namespace standee::test {
namespace {

Node shapeNode(NodeId id, const Vec3& position, CollisionShape shape, const Vec3& rotation = Vec3(0)) {
    Node node = nodeOf(id, std::move(shape));
    node.position = position;
    node.rotation = rotation;
    return node;
}

/// Its body has a radius of 0.3, a step of 0.5 and a height of 1.
struct WalkedScene : TerrainScene {
    using TerrainScene::TerrainScene;

    Vec3 walk(const Vec3& from, const Vec3& delta) const { return move(world, {}, from, delta).position; }

    CollisionWorld world{baked(), prepared->assets()};
};

TEST(Walking, ItStopsARadiusFromAWallAndSlidesAlongIt) {
    const WalkedScene scene({shapeNode(1, {2.5, 0, 0}, {.size = {1, 2, 40}})});
    EXPECT_THAT(scene.walk({0, 0, 0}, {5, 0, 0}), isNear({1.7, 0, 0}));
    EXPECT_THAT(scene.walk({0, 0, 0}, {5, 9, 3}), isNear({1.7, 0, 3}));
    EXPECT_EQ(move(scene.world, {}, {0, 0, 0}, {5, 0, 0}).blockedBy, 1U);
    EXPECT_THAT(move(scene.world, {.node = 1}, {0, 0, 0}, {5, 0, 0}).position, isNear({5, 0, 0}));
}

TEST(Walking, ACylinderIsRoundAndAPolygonMayBeConcave) {
    const WalkedScene scene(
        {shapeNode(1, {0, 0, 0}, {.form = ShapeForm::Cylinder, .size = {2, 2, 2}}),
         shapeNode(2, {20, 0, 0},
                   {.form = ShapeForm::Polygon,
                    .points = {{-2, 0}, {-1, 0}, {-1, 3}, {1, 3}, {1, 0}, {2, 0}, {2, 4}, {-2, 4}}})});
    EXPECT_THAT(scene.walk({3, 0, 4}, {-3, 0, -4}), isNear({0.6 * 1.3, 0, 0.8 * 1.3}, 1e-6));
    EXPECT_THAT(scene.walk({20, 0, -2}, {0, 0, 9}), isNear({20, 0, 2.7}));
}

TEST(Walking, ItClimbsAStepAndNoHigherPassesUnderARoofAndComesDownAgain) {
    const WalkedScene scene({shapeNode(1, {2, 0, 0}, {.size = {2, 0.5, 2}}),
                             shapeNode(2, {2, 0, 5}, {.size = {2, 0.51, 2}}),
                             shapeNode(3, {2, 1, 10}, {.size = {2, 1, 2}})});
    EXPECT_THAT(scene.walk({0, 0, 0}, {2, 0, 0}), isNear({2, 0.5, 0}));
    EXPECT_THAT(scene.walk({0, 0, 0}, {5, 0, 0}), isNear({5, 0, 0}));
    EXPECT_THAT(scene.walk({0, 0, 5}, {2, 0, 0}), isNear({0.7, 0, 5}));
    EXPECT_THAT(scene.walk({0, 0, 10}, {5, 0, 0}), isNear({5, 0, 10}));
}

TEST(Walking, ALeaningBoxIsARamp) {
    const WalkedScene scene({shapeNode(1, {0, 0, 0}, {.size = {20, 0, 2}}, {0, 0, 30})});
    EXPECT_THAT(scene.walk({-1, 0, 0}, {7, 0, 0}), isNear({6, 6 / std::sqrt(3.), 0}, 1e-6));
}

TEST(Walking, ATerrainCollidesByItsHeights) {
    Terrain terrain = fieldOf({-8, -8}, {16, 16});
    for (int z = -2; z <= 2; ++z)
        for (int x = 0; x < 3; ++x)
            terrain.heights.set({x, z}, levelCorners(4));
    terrain.heights.set({-2, 0}, {0, 2, 0, 2});
    terrain.heights.set({-1, 0}, {2, 4, 2, 4});
    const WalkedScene scene({nodeOf(terrainId, terrain)});
    EXPECT_THAT(scene.walk({-4, 0, 0.5}, {2.75, 0, 0}), isNear({-1.25, 0.75, 0.5}));
    EXPECT_THAT(scene.walk({-4, 0, 0.5}, {5, 0, 0}), isNear({1, 2, 0.5}));
    EXPECT_THAT(scene.walk({-4, 0, 2.5}, {5, 0, 0}), isNear({-0.3, 0, 2.5}));
    EXPECT_THAT(scene.walk({2, 2, 0.5}, {1.2, 0, 0}), isNear({3.2, 2, 0.5}));
    EXPECT_THAT(scene.walk({2, 2, 0.5}, {3, 0, 0}), isNear({5, 0, 0.5}));
    EXPECT_THAT(scene.walk({1, 2, 0.5}, {-5, 0, 0}), isNear({-4, 0, 0.5}));
    EXPECT_EQ(groundHeightAt(scene.world, {-0.5, 0.5}), 1.5);
    EXPECT_EQ(groundHeightAt(scene.world, {9, 0}), std::nullopt);
}

TEST(Walking, SolidWaterStopsItAtAnyDepthUnlessAPlankOrABridgeCoversIt) {
    Asset sheet = testSheet();
    sheet.frames[2].tileShape = AssetShape{.size = {1, 0.05, 1}};
    sheet.frames[3].tileShape = AssetShape{.size = {0, 0, 0}};
    Terrain terrain = fieldOf({0, 0}, {8, 8});
    fill(terrain.tileLayers[0].tiles, {3, 0}, {2, 8}, frameTile(2));
    fill(terrain.tileLayers.emplace_back().tiles, {3, 0}, {2, 1}, frameTile(3));
    for (int z = 2; z < 8; ++z)
        for (const int x : {3, 4})
            terrain.heights.set({x, z}, levelCorners(-3));
    const WalkedScene scene({nodeOf(terrainId, terrain), shapeNode(1, {4, -0.1, 6}, {.size = {3, 0.1, 1}})}, sheet);
    EXPECT_THAT(scene.walk({1, 0, 0.5}, {6, 0, 0}), isNear({7, 0, 0.5}));
    EXPECT_THAT(scene.walk({1, 0, 1.6}, {6, 0, 0}), isNear({2.7, 0, 1.6}));
    EXPECT_THAT(scene.walk({1, 0, 3.5}, {6, 0, 0}), isNear({2.7, 0, 3.5}));
    EXPECT_THAT(scene.walk({1, 0, 6}, {6, 0, 0}), isNear({7, 0, 6}));
    EXPECT_THAT(scene.walk({4, 0, 6}, {0, 0, 2}), isNear({4, 0, 6.5}, 0.15));
    EXPECT_EQ(scene.generated<CollisionShape>().size(), 3U);
}

TEST(Walking, EverySpriteOfAnImageHasItsShapeAndFencesAreSolid) {
    Asset sheet = testSheet();
    sheet.shape = AssetShape{.position = {1, 0, 0}};
    WalkedScene scene({nodeOf(1, Sprite{.asset = "tiles", .size = Vec2(2, 2), .flipX = true})}, sheet);
    EXPECT_THAT(scene.walk({5, 0, 0}, {-9, 0, 0}), isNear({-0.7, 0, 0}));
    scene.world.update(scene.edit([](Transaction& edit) { edit.update(1, [](Node& node) { node.position.x = 1; }); }));
    EXPECT_THAT(scene.walk({5, 0, 0}, {-9, 0, 0}), isNear({0.3, 0, 0}));
    scene.world.update(scene.edit([](Transaction& edit) { edit.update(1, [](Node& node) { node.visible = false; }); }));
    EXPECT_THAT(scene.walk({5, 0, 0}, {-9, 0, 0}), isNear({-4, 0, 0}));

    const WalkedScene fenced({nodeOf(1, Path{.points = {{0, 0, -4}, {0, 0, 4}}, .asset = "tiles", .artScale = 0.2})});
    EXPECT_THAT(fenced.walk({5, 0, 0}, {-9, 0, 0}), isNear({0.31, 0, 0}));
}

TEST(Walking, InATopDownSceneItWalksInXyAndClimbsNothing) {
    Node camera = nodeOf(100, Camera{.projection = Projection::Orthographic});
    camera.position.z = 10;
    const WalkedScene scene({camera, shapeNode(1, {0, 2, 0}, {.size = {4, 1, 0.1}}),
                             shapeNode(2, {0, 0, 7}, {.role = ShapeRole::Trigger})});
    EXPECT_THAT(scene.walk({0, 0, 0}, {1, 5, 0}), isNear({1, 1.7, 0}));
    EXPECT_THAT(triggersAt(scene.world, {}, {0, 1.2, 0}), testing::ElementsAre(2));
}

TEST(Walking, ATriggerStopsNothingAndIsFoundByTheBodyThatTouchesIt) {
    const WalkedScene scene({shapeNode(1, {0, 0, 0}, {.role = ShapeRole::Trigger})});
    EXPECT_THAT(scene.walk({-2, 0, 0}, {4, 0, 0}), isNear({2, 0, 0}));
    EXPECT_THAT(triggersAt(scene.world, {}, {0.79, 0, 0}), testing::ElementsAre(1));
    EXPECT_THAT(triggersAt(scene.world, {}, {0.81, 0, 0}), testing::IsEmpty());
    EXPECT_THAT(triggersAt(scene.world, {}, {0, 1.1, 0}), testing::IsEmpty());
}

TEST(Walking, AtNoSpeedDoesItPassThroughAThinWall) {
    for (unsigned seed = 1; seed <= 12; ++seed) {
        std::mt19937 random(seed);
        const auto between = [&random](double low, double high) {
            return low + (high - low) * static_cast<double>(random()) / 0x1p32;
        };
        // A sharp triangle of walls with no thickness, and clutter that pushes the body against them.
        const std::array corners{Vec2(-6, -between(0.7, 4)), Vec2(between(4, 20), between(-1, 1)),
                                 Vec2(-6, between(0.7, 4))};
        std::vector<Node> nodes;
        nodes.reserve(8);
        for (size_t side = 0; side < 3; ++side)
            nodes.push_back(shapeNode(
                side + 1, {0, 0, 0},
                {.form = ShapeForm::Polygon, .size = {1, 9, 1}, .points = {corners[side], corners[(side + 1) % 3]}}));
        for (NodeId id = 10; id < 15; ++id)
            nodes.push_back(
                shapeNode(id, {between(-2, 6), 0, between(-3, 3)},
                          {.form = id % 2 == 0 ? ShapeForm::Box : ShapeForm::Cylinder, .size = Vec3(between(0.1, 2))},
                          {0, between(0, 90), 0}));
        const WalkedScene scene(nodes);
        const Body body{.radius = between(0.05, 0.5)};
        Vec3 position(-5, 0, 0);
        for (int step = 0; step < 40; ++step) {
            const Vec2 delta = cosSin(between(0, 360)) * std::pow(10, between(-2, step == 0 ? 12 : 1.7));
            position = move(scene.world, body, position, {delta.x, 0, delta.y}).position;
            for (size_t side = 0; side < 3; ++side) {
                const Vec2 edge = glm::normalize(corners[(side + 1) % 3] - corners[side]),
                           from = Vec2(position.x, position.z) - corners[side];
                ASSERT_GE(edge.x * from.y - edge.y * from.x, body.radius - 1e-5)
                    << "seed " << seed << ", step " << step;
            }
        }
    }
}

} // namespace
} // namespace standee::test
