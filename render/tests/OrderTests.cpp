#include "render/plan/Report.h"
#include "render/tests/Staged.h"

namespace standee::test {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;

std::string placed(const std::string& position) {
    return R"("position": [)" + position + ']';
}

std::vector<Pass> passesOf(const Plan& plan) {
    std::vector<Pass> passes(plan.draws.size());
    std::ranges::transform(plan.draws, passes.begin(), &Draw::pass);
    return passes;
}

const std::string threeLayers = R"("layers": [{"id": 31, "name": "Back", "sort": "manual"},
                                              {"id": 0, "name": "World"}, {"id": 1, "name": "UI", "sort": "y"}])";

TEST(Order, S9_ARowOnAGridTiesInDocumentOrder) {
    Staged staged({camera(), sprite(9, placed("2, 0.2999, 0")), sprite(3, placed("-1, 0.3, 0") + R"(, "asset": "a")"),
                   sprite(5, placed("0, 0.3001, 0"))},
                  sortedBy("y") + ", " + imageAsset(R"("mipmaps": true)"));
    for (const double orbit : {0, 10, 180})
        EXPECT_THAT(staged.order(staged.frame({.orbit = orbit}).cameras.at(0)), ElementsAre(9, 3, 5));
}

TEST(Order, S10_SortGroupsDoNotInterleave) {
    const std::string hat = placed("0, 1, 0") + R"(, "order": 1)";
    Staged staged({camera(), node(1, "group", R"("sortGroup": true)"), sprite(11, hat + R"(, "parent": 1)"),
                   sprite(12, R"("parent": 1)"), node(2, "group", placed("0, 0.5, 0") + R"(, "sortGroup": true)"),
                   sprite(21, hat + R"(, "parent": 2)"), sprite(22, R"("parent": 2)")},
                  sortedBy("y"));
    EXPECT_THAT(staged.order(), ElementsAre(22, 21, 12, 11));
}

TEST(Order, S11_AGroundLayerIgnoresJumps) {
    Staged staged({raisedCamera, sprite(2, placed("0, 0, 1")), sprite(1)}, sortedBy("ground"));
    EXPECT_THAT(staged.order(), ElementsAre(1, 2));
    staged.edit(1, [](Node& hero) { hero.position.y = 3; });
    EXPECT_THAT(staged.order(), ElementsAre(1, 2));
}

TEST(Order, S12_LayerDepthAndZOrderHoldFarFromTheOrigin) {
    Staged staged({camera(placed("0, -5000, 10") + R"(, "projection": "orthographic")"),
                   sprite(1, placed("0, 5000, 0")), sprite(2), sprite(3, placed("0, -5000, 0"))},
                  sortedBy("y"));
    EXPECT_THAT(staged.order(), ElementsAre(1, 2, 3));
    EXPECT_THAT(layerDepths(staged.plan()), ElementsAre(0.25, 0.5, 0.75));
    EXPECT_THAT(staged.order(staged.frame().cameras.at(0)), ElementsAre(3));
    EXPECT_EQ(zOrderOf(staged.stage, staged.plan(), staged.scene.slotOf(3)), 0.5);
}

TEST(Order, S13_TheHeelIsTheSortPointWhereverThePivotIs) {
    Staged staged({camera(), sprite(1),
                   sprite(2, placed("0, 1, 0") + R"(, "size": [2, 4], "pivot": [0.5, 0.5], "sortPoint": "heel")")},
                  sortedBy("y"));
    EXPECT_THAT(staged.order(), ElementsAre(1, 2));
    staged.edit(2, [](Node& wall) { wall.edit<Sprite>().sortPoint = SortPoint::Pivot; });
    EXPECT_THAT(staged.order(), ElementsAre(2, 1));
}

TEST(Order, S15_TheHighestBitOfAMaskIsALayerLikeAnyOther) {
    Staged staged(
        {camera(placed("0, 0, 10") + R"(, "cullingMask": 2147483648)"), sprite(1), sprite(2, R"("layer": 31)")},
        threeLayers);
    EXPECT_THAT(staged.order(), ElementsAre(2));
    EXPECT_THAT(inspectFrame(staged.stage, {}, Convention::Gl), testing::HasSubstr(R"("culledLayers": 2147483647)"));
    EXPECT_THAT(sceneText(staged.scene), testing::HasSubstr(R"("cullingMask": 2147483648)"));
}

TEST(Order, S17_AMaskJudgesEachNodeByItsOwnLayer) {
    Staged staged({camera(R"("cullingMask": 1)"), node(1, "group", R"("layer": 1)"),
                   node(2, "model", R"("parent": 1, "asset": "box")"), sprite(3, R"("parent": 1, "layer": 0)")},
                  threeLayers + ", " + builtinModels);
    EXPECT_THAT(staged.order(), ElementsAre(3));
    staged.edit(100, [](Node& viewer) { viewer.edit<Camera>().cullingMask = 2; });
    EXPECT_THAT(staged.order(), ElementsAre(2));
}

TEST(Order, GoesByPassThenLayerThenOrderThenDistance) {
    Staged staged({camera(), sprite(1, R"("onTop": true, "layer": 31)"), sprite(2, R"("layer": 1, "order": -9)"),
                   sprite(3, placed("0, 0, -9") + R"(, "order": 2147483647)"), sprite(4, placed("0, 0, 1")), sprite(5),
                   sprite(6, placed("0, 0, 5") + R"(, "order": -2147483648)"), sprite(7, R"("layer": 31, "order": 9)"),
                   node(8, "model", R"("asset": "box", "layer": 1)")},
                  threeLayers + ", " + builtinModels);
    EXPECT_THAT(staged.order(), ElementsAre(8, 7, 6, 5, 4, 3, 2, 1));
}

TEST(Order, ACutoutIsSolidOnlyAloneOnADepthOrGroundLayer) {
    const std::string cutout = R"("blend": "cutout")";
    for (const auto& [mode, pass] : {std::pair("depth", Pass::Solid), std::pair("ground", Pass::Solid),
                                     std::pair("y", Pass::Sorted), std::pair("manual", Pass::Sorted)}) {
        Staged staged({camera(), sprite(1, cutout), sprite(2, cutout + R"(, "sortGroup": true)"),
                       sprite(3, cutout + R"(, "parent": 2)"), sprite(4, cutout + R"(, "onTop": true)")},
                      sortedBy(mode));
        EXPECT_THAT(passesOf(staged.plan()), ElementsAre(pass, Pass::Sorted, Pass::Sorted, Pass::Top)) << mode;
    }
}

TEST(Order, EachSortModeHasItsOwnDistance) {
    const auto order = [](const std::string& mode, const std::string& viewer = raisedCamera) {
        return Staged({viewer, sprite(1, placed("0, 1, 0")), sprite(2, placed("0, 5, -1")),
                       sprite(3, placed("0, -3, 1")), sprite(4, placed("0, 2, 2"))},
                      sortedBy(mode))
            .order();
    };
    EXPECT_THAT(order("depth"), ElementsAre(3, 1, 2, 4));
    EXPECT_THAT(order("ground"), ElementsAre(2, 1, 3, 4));
    EXPECT_THAT(order("ground", overheadCamera), ElementsAre(2, 1, 3, 4));
    EXPECT_THAT(order("ground", camera(R"("rotation": [-45, 180, 0])")), ElementsAre(4, 3, 1, 2));
    EXPECT_THAT(order("y"), ElementsAre(2, 4, 1, 3));
    EXPECT_THAT(order("manual"), ElementsAre(1, 2, 3, 4));
}

TEST(Order, DistancesRoundToTheNearest1024thWithHalvesUp) {
    Staged staged({camera(), sprite(1, placed("0, -0.00048828125, 0")), sprite(2, placed("0, 0.00048, 0")),
                   sprite(3, placed("0, 0.00048828125, 0"))},
                  sortedBy("y"));
    EXPECT_THAT(staged.order(), ElementsAre(3, 1, 2));
}

TEST(Order, SortOffsetMovesForwardAndIsNotInherited) {
    Staged staged({camera(), sprite(1, R"("sortOffset": 0.5)"), sprite(2, R"("parent": 1)"), sprite(3)},
                  sortedBy("manual"));
    EXPECT_THAT(staged.order(), ElementsAre(2, 3, 1));
}

TEST(Order, GroupsNestAndTheirMembersKeepTheirPassesAndLayers) {
    Staged staged({camera(), sprite(1, R"("sortGroup": true, "order": 5)"), sprite(2, R"("parent": 1, "order": 2)"),
                   sprite(3, R"("parent": 1, "order": 1, "sortGroup": true)"), sprite(4, R"("parent": 3, "order": 9)"),
                   sprite(5, R"("parent": 3, "order": -9)"), sprite(6, R"("parent": 1, "order": -1)"),
                   sprite(7, R"("parent": 1, "order": -5, "onTop": true)"), sprite(8, R"("parent": 1, "layer": 31)"),
                   sprite(9, R"("parent": 8, "layer": 0)"), sprite(10, R"("order": 4)"), sprite(11, R"("order": 6)")},
                  threeLayers);
    EXPECT_THAT(staged.order(), ElementsAre(8, 10, 6, 1, 9, 5, 3, 4, 2, 11, 7));
}

TEST(Order, HidingANodeHidesItsDescendantsAndCameras) {
    Staged staged({camera(), node(1, "group", R"("visible": false)"), sprite(2, R"("parent": 1)"),
                   node(3, "camera", R"("parent": 1)"), sprite(4)});
    EXPECT_THAT(staged.order(), ElementsAre(4));
    EXPECT_EQ(staged.frame().cameras.size(), 1U);
}

TEST(Order, ZOrderIsTheClassicFormulaOfRolePlayingGames) {
    // The image's top is 100 pixels down a screen of 600. It is 48 high, and its heel is 6.
    Staged staged(
        {camera(placed("0, 0, 10") + R"(, "projection": "orthographic", "sizing": "pixels")"),
         sprite(1, placed("0, 200, 0") + R"(, "asset": "a", "pivot": [0, 1], "sortPoint": "heel", "heel": 6)")},
        imageAsset(R"("pixelsPerUnit": 1)"), {{"a.tga", Image({32, 48})}});
    const auto zOrder = [&staged] { return zOrderOf(staged.stage, staged.plan(), staged.scene.slotOf(1)); };
    EXPECT_THAT(zOrder(), DoubleEq((100. + 48 - 6) / 600));
    staged.edit(1, [](Node& hero) { hero.edit<Sprite>().sortPoint = SortPoint::Middle; });
    EXPECT_THAT(zOrder(), DoubleEq((100. + 24) / 600));
    staged.edit(1, [](Node& hero) {
        hero.scale.y = 2;
        hero.rotation.z = 90;
        hero.edit<Sprite>().flipY = true;
        hero.edit<Sprite>().offset.y = 4;
    });
    EXPECT_THAT(zOrder(), DoubleEq((100. + (24 - 4) * 2) / 600));
}

TEST(Order, ZOrderCountsWithinTheViewportAndTakesWhatIsBehindAsNear) {
    Staged staged({camera(R"("fov": 90, "near": 1, "viewport": [0, 0.25, 1, 0.5])"), sprite(1, placed("0, -2, 5"))});
    EXPECT_NEAR(zOrderOf(staged.stage, staged.plan(), staged.scene.slotOf(1)), 1.5, 1e-9);
}

} // namespace
} // namespace standee::test
