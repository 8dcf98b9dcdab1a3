#include "core/assets/MipLevels.h"
#include "render/plan/DrawnBounds.h"
#include "render/plan/Shadows.h"
#include "render/tests/Crowd.h"
#include "render/tests/Pixels.h"

namespace standee::test {
namespace {

/// From above, with 100 pixels to a unit and the origin in the middle.
const std::string mapCamera =
    camera(R"("position": [0, 20, 0], "rotation": [-90, 0, 0], "projection": "orthographic", "height": 6)");
const std::string whiteFloor = sprite(50, R"("size": [40, 40], "pivot": [0.5, 0.5], "rotation": [-90, 0, 0])");
/// The sun stands at 45° toward −X. On level ground it adds 144 · sin 45° = 102 to the ambient 64.
constexpr Color inSun{166, 166, 166}, inShade{64, 64, 64};

Scene litScene(const std::vector<std::string>& nodes, const std::string& more = builtinModels) {
    const std::string header =
        R"("layers": [{"id": 0, "name": "World", "lit": true}], "light": {"direction": [1, -1, 0],
        "color": "#909090", "ambient": "#404040", "shadows": true}, )" +
        more;
    return parse(replaced(sceneFile(nodes, header), R"("version": 1)", R"("version": 2)"));
}

Color groundAt(const Image& map, double x, double z) {
    return map.at(400 + static_cast<int>(x * 100), 300 + static_cast<int>(z * 100));
}

class LitPixels : public Pixels {};

TEST_P(LitPixels, ABillboardCastsFromItsFeetTowardTheSunWithASoftEdge) {
    Staged staged(litScene({mapCamera, whiteFloor, sprite(1, R"("size": [1, 2], "facing": "upright")")}));
    const Image map = draw(staged);
    EXPECT_THAT(groundAt(map, -0.1, 0.2), isAbout(inSun));
    EXPECT_THAT(groundAt(map, 0.1, 0.2), isAbout(inShade));
    EXPECT_THAT(groundAt(map, 1.8, -0.4), isAbout(inShade));
    EXPECT_THAT(groundAt(map, 2.1, 0.2), isAbout(inSun));
    EXPECT_THAT(groundAt(map, 1, 0.6), isAbout(inSun));
    EXPECT_THAT(groundAt(map, 1, 0.5).r, testing::AllOf(testing::Gt(90), testing::Lt(140)));
}

TEST_P(LitPixels, NothingShadesItselfWhereverTheSunStands) {
    Staged staged(
        litScene({raisedCamera, node(50, "model", R"("asset": "plane", "scale": [60, 1, 60], "shadow": true)"),
                  sprite(1, R"("size": [3, 3], "facing": "screen")"),
                  sprite(2, R"("size": [2, 2], "position": [-5, 0, 0], "rotation": [-20, 30, 0])")}));
    for (const Vec3& direction : {Vec3(1, -1, 0), Vec3(0.3, -0.2, -1), Vec3(0, -1, 0), Vec3(-0.1, -3, 0.4)}) {
        for (const NodeId alone : {50, 1, 2}) {
            const auto drawWith = [&](bool shadows) {
                Transaction transaction(staged.scene);
                transaction.updateHeader([&](Header& header) {
                    header.light.direction = direction;
                    header.light.shadows = shadows;
                });
                for (const NodeId id : {50, 1, 2})
                    transaction.update(id, [&](Node& each) { each.visible = id == alone; });
                transaction.commit();
                staged.update();
                return draw(staged, {.size = glm::ivec2(200, 150)});
            };
            EXPECT_EQ(shareDiffering(drawWith(true), drawWith(false), 1), 0) << alone << ", " << direction.x;
        }
    }
}

TEST_P(LitPixels, ShadowsKeepStillAsTheCameraSlidesAndAreNotDrawnAgain) {
    Staged staged(litScene({mapCamera, whiteFloor, node(1, "model", R"("asset": "box", "rotation": [0, 30, 0])"),
                            node(2, "model", R"("asset": "box", "position": [15, 0, 15])")}));
    const Image before = draw(staged);
    EXPECT_EQ(stats.shadowsDrawn, 3U);
    staged.edit(100, [](Node& node) { node.position.x = 0.37; });
    const Image after = draw(staged);
    for (int y = 200; y < 400; ++y)
        for (int x = 500; x < 600; ++x)
            ASSERT_THAT(after.at(x - 37, y), isAbout(before.at(x, y))) << x << ", " << y;
    draw(staged, {.options = {.time = 1}});
    EXPECT_EQ(stats.shadowsDrawn, 0U);

    staged.edit(1, [](Node& node) { node.position.z = -2; });
    const Image moved = draw(staged);
    EXPECT_EQ(stats.shadowsDrawn, 2U) << "the box and the floor under it";
    EXPECT_THAT(groundAt(moved, 1.1 - 0.37, -2), isAbout(inShade));
    EXPECT_THAT(groundAt(moved, 1.1 - 0.37, 0), isAbout(inSun));
}

TEST_P(LitPixels, AnAnimatedCutoutCastsItsCurrentFrame) {
    const std::string asset = imageAsset(R"("filter": "nearest", "frames": [{"name": "left", "rect": [0, 0, 2, 1]},
        {"name": "right", "rect": [1, 0, 2, 1]}], "clips": [{"name": "swap", "directions": [["left", "right"]]}])");
    Staged staged(litScene({mapCamera, whiteFloor,
                            sprite(1, R"("asset": "a", "clip": "swap", "size": [2, 2], "facing": "upright")")},
                           asset),
                  {{"a.tga", imageOf({{white, transparent, white}})}});
    // Seen from the sun at −X, the picture's left is toward −Z.
    for (const double time : {0., 0.15, 0.25}) {
        const Image map = draw(staged, {.options = {.time = time}});
        EXPECT_THAT(groundAt(map, 1, -0.5), isAbout(time == 0.15 ? inSun : inShade)) << time;
        EXPECT_THAT(groundAt(map, 1, 0.5), isAbout(time == 0.15 ? inShade : inSun)) << time;
    }
}

TEST_P(LitPixels, ShadowsReachAsFarAsTheCameraSees) {
    std::vector nodes{camera(R"("position": [0, 60, 0], "rotation": [-20, 0, 0], "fov": 80, "far": 3000)"),
                      sprite(50, R"("size": [6000, 6000], "pivot": [0.5, 0.5], "rotation": [-90, 0, 0])")};
    const std::array distances{45., 130., 500., 1500.};
    for (NodeId id = 1; const double distance : distances) {
        nodes.push_back(node(id++, "model",
                             R"("asset": "box", "position": [0, 0, )" + formatNumber(-distance) +
                                 R"(], "scale": [1, )" + formatNumber(distance / 4) + ", " +
                                 formatNumber(distance / 4) + "]"));
    }
    Staged staged(litScene(nodes));
    const Image image = draw(staged);
    for (const double distance : distances) {
        const glm::ivec2 shaded = staged.plan().view.project({distance / 8, 0, -distance});
        const glm::ivec2 open = staged.plan().view.project({-distance / 8, 0, -distance});
        EXPECT_THAT(image.at(shaded.x, shaded.y), isAbout(inShade)) << distance;
        EXPECT_THAT(image.at(open.x, open.y), isAbout(inSun)) << distance;
    }
}

TEST_P(LitPixels, EachOfSixtyFourLampsLightsItsOwnPatch) {
    std::vector nodes{mapCamera, whiteFloor};
    const auto placeOf = [](int index) {
        return Vec2(glm::ivec2(index % 8, index / 8)) * Vec2(1, 0.7) - Vec2(3.5, 2.5);
    };
    for (int index = 0; index < 64; ++index)
        nodes.push_back(node(200 + index, "light",
                             R"("color": "#500000", "range": 0.4, "position": [)" + formatNumber(placeOf(index).x) +
                                 ", 0.2, " + formatNumber(placeOf(index).y) + "]"));
    Staged staged(litScene(nodes));
    const Image map = draw(staged);
    // At half of its range, a lamp gives (1 − 0.25)² of its 80.
    for (int index = 0; index < 64; ++index) {
        EXPECT_THAT(groundAt(map, placeOf(index).x, placeOf(index).y), isAbout(Color{166 + 45, 166, 166})) << index;
        EXPECT_THAT(groundAt(map, placeOf(index).x + 0.45, placeOf(index).y), isAbout(inSun)) << index;
    }
}

INSTANTIATE_TEST_SUITE_P(On, LitPixels, bothPaths, nameOfPath);

TEST(Lighting, SixtyFourLampsAreWholeAndTheNextEightFadeByTheirImportance) {
    std::vector nodes{camera(R"("projection": "orthographic", "position": [0, 0, 10])")};
    // All stand on the view's middle line, so a lamp's importance is its intensity.
    for (NodeId id = 1; id <= 80; ++id)
        nodes.push_back(node(id, "light", R"("intensity": )" + std::to_string(id)));
    nodes.push_back(node(200, "light", R"("intensity": 500, "position": [100, 0, 0])"));
    Staged staged(litScene(nodes));
    const Lighting lighting = lightingOf(staged.stage, staged.plan().view);
    EXPECT_EQ(lighting.lampsInView, 80U);
    ASSERT_EQ(lighting.lamps.size(), 72U);
    for (const PlacedLamp& lamp : lighting.lamps) {
        const auto intensity = static_cast<double>(staged.scene[lamp.slot].id);
        EXPECT_NEAR(lamp.color.r, intensity * std::min(1., (intensity - 8) / (17 - 8)), 1e-9);
    }
}

TEST(Lighting, AnExemptGroupExemptsAllBelowAndAnExemptSpriteItselfAlone) {
    Staged staged(
        litScene({node(1, "group", R"("shadow": false)"), sprite(2, R"("parent": 1)"), sprite(3, R"("parent": 2)"),
                  sprite(4, R"("shadow": false)"), sprite(5, R"("parent": 4)"), sprite(6, R"("blend": "add")")}));
    std::vector<NodeId> casters;
    for (const Slot slot : staged.stage.sequence())
        if (castsShadow(staged.stage[slot], allLayers))
            casters.push_back(staged.scene[slot].id);
    EXPECT_THAT(casters, testing::ElementsAre(5));
}

TEST(DrawnBounds, EqualFreshOnesAfterAnyChange) {
    Crowd crowd(7, 60);
    DrawnBounds kept;
    std::vector<DrawnBounds::Change> changes;
    for (int step = 0; step < 150; ++step) {
        crowd.change();
        crowd.staged.update();
        DrawnBounds fresh;
        kept.follow(crowd.staged.stage, changes);
        fresh.follow(crowd.staged.stage, changes);
        for (const LayerMask layers : {1U, 2U})
            ASSERT_TRUE(kept.of(layers).min == fresh.of(layers).min && kept.of(layers).max == fresh.of(layers).max)
                << step;
    }
}

TEST(MipLevels, KeepingCoverageRaisesAlphaUntilTheSameShareIsHalfOpaque) {
    // A quarter of the texels are opaque: one in each block of the next level, which then has alpha 64 all over.
    Image leaves({4, 4});
    for (const int y : {0, 2})
        for (const int x : {0, 2})
            leaves.at(x, y) = {200, 0, 0};
    EXPECT_EQ(mipLevels(leaves, false).at(1).at(0, 0), (Color{50, 0, 0, 64}));
    EXPECT_EQ(mipLevels(leaves, true).at(1).at(0, 0), (Color{100, 0, 0, 128}));
    EXPECT_EQ(mipLevels(leaves, true).at(0), leaves);
}

} // namespace
} // namespace standee::test
