#include "core/scene/Placement.h"
#include "core/tests/Support.h"

#include <glm/ext/matrix_transform.hpp>

namespace standee::test {
namespace {

Placement placed(const Scene& scene, NodeId id) {
    return placementOf(scene, scene.slotOf(id));
}

/// T · Ry · Rx · Rz · S, by GLM's own functions.
glm::dmat4 localMatrix(const Node& node) {
    glm::dmat4 matrix = glm::translate(glm::dmat4(1), node.position);
    for (const int axis : {1, 0, 2})
        matrix = glm::rotate(matrix, glm::radians(node.rotation[axis]), Mat3(1)[axis]);
    return glm::scale(matrix, node.scale);
}

void expectSameMatrix(const Mat3& actual, const Mat3& expected, double tolerance) {
    for (int column = 0; column < 3; ++column)
        EXPECT_THAT(actual[column], isNear(expected[column], tolerance));
}

TEST(Placement, IsTheProductOfTheLocalMatrices) {
    std::mt19937 random(3);
    const auto any = [&random](double most) {
        std::uniform_real_distribution<double> number(-most, most);
        return Vec3{number(random), number(random), number(random)};
    };
    for (int round = 0; round < 100; ++round) {
        std::vector<Node> chain;
        glm::dmat4 world(1), turn(1);
        Vec3 stretch(1);
        for (NodeId id = 1; id <= 4; ++id) {
            chain.push_back({id, id - 1, any(10), any(720), any(2)});
            world *= localMatrix(chain.back());
            turn *= localMatrix({.rotation = chain.back().rotation});
            stretch *= chain.back().scale;
        }
        const Placement placement = placed(Scene({}, chain), 4);
        EXPECT_THAT(placement.origin, isNear(Vec3(world[3])));
        EXPECT_THAT(placement.pose.scale, isNear(stretch));
        expectSameMatrix(placement.pose.basis, Mat3(world), 1e-9);
        expectSameMatrix(placement.pose.rotation, Mat3(turn), 1e-9);
    }
}

TEST(Placement, QuarterTurnsAreExact) {
    EXPECT_EQ(cosSin(90), Vec2(0, 1));
    EXPECT_EQ(cosSin(-90), Vec2(0, -1));
    EXPECT_EQ(cosSin(-540), Vec2(-1, 0));
    EXPECT_EQ(cosSin(3600), Vec2(1, 0));
    EXPECT_EQ(rotationMatrix({0, 90, 0}) * Vec3(2, 0, 0), Vec3(0, 0, -2));
    EXPECT_EQ(rotationAbout({0, 1, 0}, 90) * Vec3(2, 0, 0), Vec3(0, 0, -2));
}

TEST(Placement, ACameraDropsAllScale) {
    const Scene scene = parse(sceneFile({R"({"id": 1, "type": "group", "rotation": [0, 90, 0], "scale": [2, 3, 4]})",
                                         R"({"id": 2, "type": "camera", "parent": 1, "position": [0, 1, 0],
                                             "scale": [5, 5, 5]})",
                                         R"({"id": 3, "type": "sprite", "parent": 2, "position": [0, 0, -1]})"}));
    EXPECT_EQ(placed(scene, 3).origin, Vec3(-1, 3, 0));
    EXPECT_EQ(placed(scene, 3).pose.scale, Vec3(1));
}

TEST(Placement, AnAnchorCountsOnlyDirectlyUnderAnOrthographicCamera) {
    const Scene scene = parse(sceneFile(
        {R"({"id": 1, "type": "camera", "projection": "orthographic", "height": 6, "viewport": [0, 0, 0.5, 1]})",
         R"({"id": 2, "type": "group", "parent": 1, "anchor": [1, 0], "position": [0, 1, 0]})",
         R"({"id": 3, "type": "group", "parent": 2, "anchor": [1, 1]})", R"({"id": 4, "type": "camera"})",
         R"({"id": 5, "type": "group", "parent": 4, "anchor": [1, 1]})"},
        R"("resolution": [800, 600])"));
    EXPECT_THAT(placed(scene, 2).origin, isNear({2, -2, 0}));
    EXPECT_THAT(placed(scene, 3).origin, isNear({2, -2, 0}));
    EXPECT_EQ(placed(scene, 5).origin, Vec3(0));
}

TEST(Placement, AnAnchorFollowsTheSizeOfTheFrame) {
    const Scene scene = parse(exampleScene);
    EXPECT_EQ(placed(scene, 3).origin, Vec3(-376, 260, 0));
    EXPECT_EQ(placementOf(scene, scene.slotOf(3), {1280, 720}).origin, Vec3(-616, 320, 0));
}

TEST(Placement, ViewportEdgesRoundHalvesUp) {
    EXPECT_EQ(viewportPixels({.viewport = {0, 0, 0.5, 1}}, {801, 600}), glm::ivec4(0, 0, 401, 600));
    EXPECT_EQ(viewportPixels({.viewport = {0.5, 0, 0.5, 1}}, {801, 600}), glm::ivec4(401, 0, 400, 600));
    EXPECT_EQ(viewportPixels({.viewport = {0.5, 0, -0.5, 1}}, {801, 600}).z, 0);
}

TEST(Placement, AnglesComeBackAsTheyWereTyped) {
    EXPECT_EQ(rotationAngles(rotationMatrix({0, 120, 0})), Vec3(0, 120, 0));
    for (const double x : {-90, -25, 0, 90, 135})
        for (const double y : {-200, 0, 90, 180, 400})
            for (const double z : {-170, 0, 30}) {
                const Mat3 turn = rotationMatrix({x, y, z});
                EXPECT_EQ(rotationAngles(turn, {x, y, z}), Vec3(x, y, z));
                expectSameMatrix(rotationMatrix(rotationAngles(turn)), turn, 1e-7);
            }
}

TEST(Placement, TurnsAWorldStepIntoLocalAxes) {
    const Scene scene({}, {{.id = 1, .rotation = {0, 90, 0}, .scale = {1, 1, 2}}, {.id = 2, .scale = {2, 0, 1}}});
    EXPECT_THAT(placed(scene, 1).stepToLocal({1, 0, 0}), isNear({0, 0, 0.5}));
    EXPECT_THAT(placed(scene, 2).stepToLocal({1, 1, 1}), isNear({0.5, 0, 1}));
}

TEST(Placement, TidyingDropsOnlyTheNoise) {
    EXPECT_EQ(roundOffNoise(Vec3(0.1 + 0.2, 1e-17, 1.234567)), Vec3(0.3, 0, 1.234567));
}

} // namespace
} // namespace standee::test
