#include "render/runtimes/cpp/tests/Canvas.h"

#include <gmock/gmock.h>

#include <cmath>

namespace standee::runtime {
namespace {

auto isNearNumbers(const Vec3& expected, double tolerance) {
    return testing::Pointwise(testing::DoubleNear(tolerance), expected);
}

auto isRefusedFor(const char* words) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

/// 20 pixels to a unit, with the origin at 200, 150.
class RuntimeLight : public WithContext {
protected:
    Draw drawOf(const Node& node, Convention convention = Convention::Gl) const {
        const std::vector<Draw> draws = scene.plan({}, convention).cameras.at(0).draws;
        return draws.at(std::ranges::find(draws, node.id(), &Draw::id) - draws.begin());
    }

    Scene scene{conformanceFolder / "lit-layers.standee"};
};

TEST_F(RuntimeLight, EachFrameShowsTheLampsTheSunAndTheFogAsTheyAreThen) {
    const Canvas canvas(400, 300);
    Renderer renderer(scene);
    const Node wall = scene.spawn("sprite").set("position", Vec3{0, -3, 0});
    const auto expectWall = [&](const Vec3& color) {
        renderer.draw();
        EXPECT_THAT(canvas.colorAt(200, 200), isNearNumbers(color, 1));
    };
    scene.setSun({.direction = {0, -2, 0}, .color = {0.2, 0, 0}, .ambient = {0, 0.2, 0}});
    expectWall({51, 51, 0});

    // At half of its range a lamp gives (1 − 1/4)² = 9/16.
    const Node torch = scene.spawn("light").set("position", Vec3{0, -2.5, 2}).set("range", 4).set("color", "#0000ff");
    expectWall({51, 51, 143});
    torch.set("color", "#ff0000").set("intensity", 0.5);
    expectWall({123, 51, 0});
    torch.set("position", Vec3{0, -2.5, 5});
    expectWall({51, 51, 0});

    scene.setFog(FogSettings{.color = {0, 0, 1}, .start = 0, .end = 20});
    expectWall({25.5, 25.5, 127.5});
    wall.set("unlit", true);
    expectWall({255, 255, 255});
    wall.set("unlit", false);
    scene.setFog(std::nullopt);
    expectWall({51, 51, 0});

    const Node roof = scene.spawn("sprite").set("position", Vec3{0, -1, 1}).set("rotation", Vec3{-90, 0, 0});
    roof.set("size", Vec2{2, 2});
    scene.setSun({.direction = {0, -2, 0}, .color = {0.2, 0, 0}, .ambient = {0, 0.2, 0}, .shadows = true});
    expectWall({0, 51, 0});
    for (const Node& caster : scene.nodes())
        caster.set("shadow", false);
    expectWall({51, 51, 0});
}

TEST_F(RuntimeLight, ReadsTheSunAndRefusesBadValues) {
    const SunSettings sun{{0, -3, -4}, {160 / 255., 120 / 255., 80 / 255.}, {40 / 255., 48 / 255., 80 / 255.}};
    EXPECT_EQ(scene.sun(), sun);
    EXPECT_THAT(
        [&] {
            scene.setSun({.color = {0, 1.5, 0}});
        },
        isRefusedFor(R"(light: the red, green and blue of "color")"));
    EXPECT_THAT([&] { scene.setSun({.ambient = {NAN, 0, 0}}); }, isRefusedFor(R"("ambient")"));
    EXPECT_THAT([&] { scene.setSun({.direction = {INFINITY, 0, 0}}); }, isRefusedFor(R"("direction")"));
    EXPECT_THAT([&] { scene.setFog(FogSettings{.start = 5, .end = 5}); }, isRefusedFor("must be greater"));
    EXPECT_THAT([&] { scene.setFog(FogSettings{.start = NAN}); }, isRefusedFor(R"("start")"));
    EXPECT_THAT([&] { scene.spawn("light").set("range", 0); }, isRefusedFor(R"("range")"));
    EXPECT_THAT([&] { scene.spawn("light").set("intensity", -1); }, isRefusedFor(R"("intensity")"));
    EXPECT_EQ(scene.sun(), sun);
    EXPECT_FALSE(scene.fog());
}

TEST_F(RuntimeLight, AChangeOfTheSunLosesNoEarlierEdit) {
    const Node floor = scene.spawn("shape").set("position", Vec3{50, 0, 0});
    EXPECT_THAT(scene.triggersAt({50, 0.5, 0}), testing::IsEmpty());
    const Node fixed = scene.find("Fixed").set("position", Vec3{1, 2, 3});
    floor.set("role", "trigger");
    scene.setSun({});
    EXPECT_EQ(std::get<Quad>(drawOf(fixed).shape).corners[0], (Vec3{0, 2, 3}));
    EXPECT_THAT(scene.triggersAt({50, 0.5, 0}), testing::ElementsAre(floor));
}

TEST_F(RuntimeLight, APlanHasTheLampsTheFogAndHowEachSpriteIsLit) {
    const FogSettings fog{{1, 0, 0.2}, 3, 9};
    scene.setFog(fog);
    scene.setSun({.shadows = true});
    scene.find("Over translucent").set("visible", false);
    const Plan plan = scene.plan({}, Convention::D3d);
    EXPECT_EQ(plan.fog, fog);
    EXPECT_THAT(plan.cameras.at(0).lamps,
                testing::ElementsAre(
                    testing::FieldsAre(scene.find("Over bright").id(), Vec3{-5, -5, -1}, Vec3{2.5, 2.5, 2.5}, 3)));

    const auto lightOf = [&](const char* name) {
        return std::get<Quad>(drawOf(scene.find(name), Convention::D3d).shape).light;
    };
    scene.find("Billboard").set("glow", 0.5).set("glowColor", "#ff0000");
    EXPECT_THAT(lightOf("Billboard"),
                testing::Optional(testing::FieldsAre(
                    testing::ElementsAre(Vec3{-5, 4, 0}, Vec3{-5, 4, 0}, Vec3{-5, 6, 0}, Vec3{-5, 6, 0}), Vec3{0, 1, 0},
                    false, 0.5, Vec3{1, 0, 0})));
    EXPECT_THAT(lightOf("Surface"),
                testing::Optional(
                    testing::FieldsAre(testing::ElementsAre(Vec3{3, 0, 0}, Vec3{5, 0, 0}, Vec3{5, 2, 0}, Vec3{3, 2, 0}),
                                       Vec3{0, 0, -1}, true, 0, Vec3{1, 1, 1})));
    for (const char* name : {"Plain", "Unlit", "Additive"})
        EXPECT_FALSE(lightOf(name)) << name;
    EXPECT_TRUE(drawOf(scene.find("Box")).castsShadow);
    EXPECT_FALSE(drawOf(scene.find("Box").set("shadow", false)).castsShadow);
}

TEST(RuntimeTexture, SaysWhetherItKeepsItsCoverage) {
    const Scene scene(conformanceFolder / "keep-coverage.standee");
    EXPECT_TRUE(scene.texture("kept").keepCoverage);
    EXPECT_FALSE(scene.texture("plain").keepCoverage);
}

} // namespace
} // namespace standee::runtime
