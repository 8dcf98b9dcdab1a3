#include "render/plan/Facing.h"
#include "render/tests/Staged.h"

namespace standee::test {
namespace {

Quad quadSeenBy(const std::string& viewer, const std::string& members) {
    return Staged({viewer, sprite(1, members)}).quad();
}

std::string facing(const std::string& mode) {
    return R"("facing": ")" + mode + '"';
}

/// A sheet of the frames 0 to 7, whose clip "turn" has `count` directions of one frame each.
std::string turningAsset(int count) {
    std::string frames, directions;
    for (int index = 0; index < 8; ++index) {
        const std::string name = '"' + std::to_string(index) + '"', comma = index == 0 ? "" : ", ";
        frames.append(comma).append(R"({"rect": [0, 0, 1, 1], "name": )").append(name) += '}';
        if (index < count)
            directions.append(comma).append("[").append(name) += ']';
    }
    return imageAsset(R"("frames": [)" + frames + R"(], "clips": [{"name": "turn", "directions": [)" + directions +
                      R"(]}, {"name": "walk", "directions": [["5", "6"]]}])");
}

std::string frameSeenBy(const std::string& viewer, int directions, const std::string& members = R"("clip": "turn")",
                        double time = 0) {
    Staged staged({viewer, sprite(1, R"("asset": "a", )" + members)}, turningAsset(directions));
    return staged.quad(1, time).picture->frame().name;
}

TEST(Facing, S1_ScalesBeforeItRolls) {
    EXPECT_THAT(quadSeenBy(camera(), R"("facing": "screen", "scale": [2, 1, 1], "roll": 90)"),
                spans({0, -1, 0}, {-1, 1, 0}));
}

TEST(Facing, S2_FlipsAboutThePivot) {
    EXPECT_THAT(quadSeenBy(camera(), R"("size": [4, 2], "pivot": [0.25, 0], "flipX": true)"),
                spans({1, 0, 0}, {-3, 2, 0}));
}

TEST(Facing, S3_IsNotMirroredAwayFromTheOrigin) {
    for (const char* mode : {"camera", "uprightCamera"})
        EXPECT_THAT(quadSeenBy(camera(R"("position": [3, 0, 10])"), facing(mode) + R"(, "position": [3, 0, 0])"),
                    spans({2.5, 0, 0}, {3.5, 1, 0}));
}

TEST(Facing, S4_StandsUnderACameraThatLooksStraightDown) {
    for (const char* mode : {"upright", "uprightCamera"}) {
        EXPECT_THAT(quadSeenBy(overheadCamera, facing(mode)), spans({-0.5, 0, 0}, {0.5, 1, 0}));
        EXPECT_THAT(quadSeenBy(overheadCamera, facing(mode) + R"(, "tilt": 90)"), spans({-0.5, 0, 0}, {0.5, 0, -1}));
    }
}

TEST(Facing, S5_FollowsTheDirectionOfAnOrthographicCamera) {
    EXPECT_THAT(quadSeenBy(flatCamera, R"("facing": "camera", "position": [4, 0, 0])"),
                spans({3.5, 0, 0}, {4.5, 1, 0}));
}

TEST(Facing, S6_TakesItsPlaceButNotItsTurnFromItsParent) {
    Staged staged({camera(), node(2, "group", R"("rotation": [0, 90, 0])"),
                   sprite(1, R"("parent": 2, "facing": "screen", "position": [2, 0, 0])")});
    EXPECT_THAT(staged.quad(), spans({-0.5, 0, -2}, {0.5, 1, -2}));
}

TEST(Facing, AFixedSpriteFollowsItsWorldMatrixAndIgnoresBillboardKeys) {
    EXPECT_THAT(
        quadSeenBy(camera(), R"("rotation": [-90, 0, 0], "scale": [2, 3, 1], "roll": 45, "constantSize": true)"),
        spans({-1, 0, 0}, {1, 0, -3}));
}

TEST(Facing, FillKeepsTheLeftOfTheImageAndFlipsLeaveTheOffset) {
    const std::string bar = R"("size": [4, 1], "fill": 0.25, "offset": [1, 2])";
    EXPECT_THAT(quadSeenBy(camera(), bar), spans({-1, 2, 0}, {0, 3, 0}));
    EXPECT_THAT(quadSeenBy(camera(), bar + R"(, "flipX": true, "flipY": true)"), spans({3, 2, 0}, {2, 1, 0}));
}

TEST(Facing, TiltLeansNoFartherThanItsLimitOrTheCamera) {
    EXPECT_THAT(quadSeenBy(raisedCamera, R"("facing": "upright", "tilt": 30)"),
                spans({-0.5, 0, 0}, {0.5, 0.866, -0.5}));
    EXPECT_THAT(quadSeenBy(raisedCamera, R"("facing": "upright", "tilt": 80)"),
                spans({-0.5, 0, 0}, {0.5, 0.707, -0.707}));
    EXPECT_THAT(quadSeenBy(camera(R"("position": [0, -10, 10])"), R"("facing": "uprightCamera", "tilt": 30)"),
                spans({-0.5, 0, 0}, {0.5, 0.866, 0.5}));
}

TEST(Facing, ConstantSizeDefaultsToTheTexelsAndKeepsItsOffsetInUnits) {
    Staged staged(
        {flatCamera, sprite(1, R"("asset": "a", "facing": "screen", "constantSize": true, "offset": [0, 2])")},
        imageAsset(R"("pixelsPerUnit": 7)"), {{"a.tga", Image({40, 10})}});
    EXPECT_THAT(staged.quad(), spans({-0.2, 2, 0}, {0.2, 2.1, 0}));
}

TEST(Facing, DegeneratePosesHaveTheirStatedFallbacks) {
    EXPECT_THAT(quadSeenBy(camera(R"("position": [0, 10, 0])"), facing("camera")), spans({-0.5, 0, 0}, {0.5, 1, 0}));
    EXPECT_THAT(quadSeenBy(camera(R"("rotation": [0, 90, 0])"), facing("camera")), spans({0, 0, 0.5}, {0, 1, -0.5}));
    // The sprite's axis is the camera's right, and points at the camera: only the camera's up is left.
    EXPECT_THAT(
        quadSeenBy(camera(R"("position": [10, 0, 0])"), R"("facing": "uprightCamera", "rotation": [0, 0, -90])"),
        spans({0, -0.5, 0}, {1, 0.5, 0}));
}

TEST(Facing, EveryPoseGivesPerpendicularUnitAxes) {
    std::mt19937 random(4);
    // Steps of 45° on a small grid meet the degenerate poses often.
    const auto pick = [&random](unsigned count) { return static_cast<double>(random() % count); };
    const auto place = [&] { return Vec3{pick(3), pick(3), pick(3)}; };
    const auto turn = [&] { return rotationMatrix(Vec3{pick(8), pick(8), pick(8)} * 45.); };
    for (int round = 0; round < 40'000; ++round) {
        const Mat3 drawable = turn(), own = turn();
        const View view({.projection = static_cast<Projection>(round / 4 % 2)}, {place(), {drawable, drawable}},
                        {800, 600});
        const double tilt = pick(3) * 45;
        const QuadAxes axes = quadAxes(static_cast<Facing>(1 + round % 4), tilt, place(), own, view);
        ASSERT_NEAR(glm::length(axes.right), 1, 1e-9) << round;
        ASSERT_NEAR(glm::length(axes.up), 1, 1e-9) << round;
        ASSERT_NEAR(glm::dot(axes.right, axes.up), 0, 1e-9) << round;
    }
}

TEST(Directions, FollowTheBearingWithHalvesUp) {
    const auto from = [](const std::string& position) { return camera(R"("position": )" + position); };
    EXPECT_EQ(frameSeenBy(from("[0, 3, 10]"), 4), "0");
    EXPECT_EQ(frameSeenBy(from("[10, 3, 0]"), 4), "1");
    EXPECT_EQ(frameSeenBy(from("[0, 3, -10]"), 4), "2");
    EXPECT_EQ(frameSeenBy(from("[-10, 3, 0]"), 4), "3");
    EXPECT_EQ(frameSeenBy(from("[10, 0, 10]"), 4), "1");
    EXPECT_EQ(frameSeenBy(from("[9.99, 0, 10]"), 4), "0");
    EXPECT_EQ(frameSeenBy(from("[-10, 0, 10]"), 4), "0");
    EXPECT_EQ(frameSeenBy(from("[-10, 0, 10]"), 8), "7");
}

TEST(Directions, AreInTheSpritesOwnAxes) {
    EXPECT_EQ(frameSeenBy(camera(), 4, R"("clip": "turn", "rotation": [0, 90, 0], "facing": "screen")"), "3");
    EXPECT_EQ(frameSeenBy(flatCamera, 4, R"("clip": "turn", "position": [-50, 0, 0])"), "0");
    EXPECT_EQ(frameSeenBy(camera(R"("position": [0, 10, 0], "rotation": [-90, 90, 0])"), 4), "1");
}

TEST(Directions, AClipWinsOverAFrameAndWhatIsLackingShowsTheFirst) {
    EXPECT_EQ(frameSeenBy(camera(), 1, R"("frame": "3")"), "3");
    EXPECT_EQ(frameSeenBy(camera(), 1, R"("frame": "3", "clip": "walk")", 0.1), "6");
    EXPECT_EQ(frameSeenBy(camera(), 1, R"("frame": "lost")"), "0");
    EXPECT_EQ(frameSeenBy(camera(), 1, R"("frame": "3", "clip": "lost")"), "0");
}

} // namespace
} // namespace standee::test
