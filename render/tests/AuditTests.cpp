#include "render/check/Audit.h"
#include "render/tests/Staged.h"

#include <glm/trigonometric.hpp>

namespace standee::test {
namespace {

using namespace testing;
using enum FindingKind;

const std::string gameCamera = camera(R"("position": [0, 5, 12], "rotation": [-20, 0, 0])");
const std::string world = sortedBy("ground") + ",\n" + builtinModels;

std::string at(const Vec3& position) {
    return R"("position": [)" + formatNumber(position.x) + ", " + formatNumber(position.y) + ", " +
           formatNumber(position.z) + "]";
}

/// Two units square, on its feet.
std::string standee(NodeId id, const Vec3& position, const std::string& more = R"("facing": "upright")") {
    return sprite(id, at(position) + R"(, "size": [2, 2], )" + more);
}

std::string model(NodeId id, const std::string& asset, const Vec3& position, const std::string& scale) {
    return node(id, "model", R"("asset": ")" + asset + "\", " + at(position) + R"(, "scale": )" + scale);
}

std::vector<Finding> audited(Staged& staged, const OrbitRange& orbit = {}, double step = 5) {
    return checked(audit(staged.stage, {orbit, step}));
}

std::vector<Finding> audited(std::vector<std::string> nodes, const OrbitRange& orbit = {}) {
    nodes.push_back(gameCamera);
    Staged staged(nodes, world);
    return audited(staged, orbit);
}

auto isFinding(FindingKind kind, const std::vector<NodeId>& nodes) {
    return AllOf(Field(&Finding::kind, kind), Field(&Finding::nodes, UnorderedElementsAreArray(nodes)));
}

/// Half a turn later the same things line up again.
auto isAt(double degrees, double tolerance = 0.3) {
    return ResultOf([=](const Finding& each) { return std::remainder(each.orbit - degrees, 180); },
                    DoubleNear(0, tolerance));
}

struct Fault {
    std::string name;
    std::vector<std::string> nodes;
    FindingKind kind;
    std::vector<NodeId> named;
    FixKind fix;
    OrbitRange orbit;
};

void PrintTo(const Fault& fault, std::ostream* out) {
    *out << fault.name;
}

std::vector<Fault> faults() {
    const std::string flat = R"("rotation": [-90, 0, 0], "pivot": [0.5, 0.5])";
    const std::string cutout = R"("facing": "upright", "blend": "cutout")";
    const std::string ground = model(2, "plane", {0, 0, 0}, "[30, 1, 30]"),
                      wall = model(2, "box", {0, 0, -1}, "[8, 4, 1]");
    // clang-format off
    return {
        {"NeighboursPop", {standee(1, {0, 0, 0}), standee(2, {0.8, 0, 0.5})}, SortPop, {1, 2}, FixKind::Move},
        {"SolidNeighboursPop", {standee(1, {0, 0, 0}, cutout), standee(2, {1, 0, 0}, cutout)}, SortPop, {1, 2}, FixKind::Move},
        {"SwordPops", {standee(1, {0, 0, 0}), sprite(2, R"("parent": 1, "position": [0.4, 0.5, 0.1], "facing": "upright")")}, SortPop, {1, 2}, FixKind::MakeSortGroup},
        {"RugPops", {standee(1, {0.5, 0, 0}), sprite(2, flat + R"(, "size": [6, 6])")}, SortPop, {1, 2}, FixKind::SetOrder},
        {"BuriedToTheWaist", {standee(1, {0, 0, 0}, R"("facing": "upright", "pivot": [0.5, 0.5])"), ground}, Clipped, {1, 2}, FixKind::Move},
        {"SunkBelowTheGround", {standee(1, {0, -0.6, 0}), ground}, Clipped, {1, 2}, FixKind::Move},
        {"TurnsIntoAWall", {standee(1, {0, 0, -0.2}), wall}, Clipped, {1, 2}, FixKind::Move},
        {"StandsInABox", {standee(1, {0, 0, 0}), model(2, "box", {0, 0, 0}, "[1, 1, 1]")}, Clipped, {1, 2}, FixKind::Move},
        {"LeansIntoAWall", {standee(1, {0, 0, -0.3}, R"("facing": "screen")"), wall}, Clipped, {1, 2}, FixKind::UseUprightDepth, {0, 0}},
        {"LeansAndTurnsIntoAWall", {standee(1, {0, 0, -0.3}, R"("facing": "screen")"), wall}, Clipped, {1, 2}, FixKind::MoveWithUprightDepth},
        {"TurnsIntoASolidSprite", {standee(1, {0, 0, 0.3}), sprite(2, R"("size": [6, 3], "blend": "cutout")")}, Clipped, {1, 2}, FixKind::Move, {-60, 60}},
        {"FixedSignTurnsAway", {sprite(1, R"("size": [2, 2])")}, EdgeOn, {1}, FixKind::FaceUpright},
        {"PlaneUnderTheGround", {model(1, "plane", {0, 0, 0}, "[2, 1, 2]"), sprite(2, flat + R"(, "size": [30, 30])")}, Unseen, {1, 2}, FixKind::Move},
        {"FloorOverAShadow", {sprite(1, flat), sprite(2, flat + R"(, "size": [6, 6], "order": 1)")}, Unseen, {1, 2}, FixKind::SetOrder},
        {"TwoFloors", {model(1, "plane", {1, 0, 0}, "[3, 1, 3]"), ground}, ZFight, {1, 2}, FixKind::Move},
        {"TwoBoxes", {model(1, "box", {0, 0, 0}, "[2, 2, 2]"), model(2, "box", {1, 0, 0}, "[2, 2, 2]")}, ZFight, {1, 2}, FixKind::Move},
        {"SolidDecal", {sprite(1, flat + R"(, "blend": "cutout")"), ground}, ZFight, {1, 2}, FixKind::Move},
        {"SolidBadge", {standee(1, {0, 0, 0}, cutout), sprite(2, cutout)}, ZFight, {1, 2}, FixKind::MakeBlended},
    };
    // clang-format on
}

void expectMendedBy(Staged& staged, const Finding& finding, const OrbitRange& orbit = {}) {
    Transaction transaction(staged.scene);
    for (const QuickFix& fix : finding.fixes)
        applyFix(transaction, fix);
    transaction.commit();
    staged.update();
    for (const Finding& left : audited(staged, orbit))
        ADD_FAILURE() << left.message.str() << " is left after: " << finding.message.str();
}

class Faults : public TestWithParam<Fault> {};

TEST_P(Faults, AreFoundOnceAndGoWithTheirFix) {
    Fault fault = GetParam();
    fault.nodes.push_back(gameCamera);
    Staged staged(fault.nodes, world);
    const std::vector<Finding> findings = audited(staged, fault.orbit);
    ASSERT_THAT(findings, ElementsAre(isFinding(fault.kind, fault.named)));
    EXPECT_THAT(findings[0].fixes, ElementsAre(Field(&QuickFix::kind, fault.fix)));
    expectMendedBy(staged, findings[0], fault.orbit);
}

INSTANTIATE_TEST_SUITE_P(Audit, Faults, ValuesIn(faults()), PrintToStringParamName());

TEST(Audit, OffersNoFixThatSpoilsTheArtOrMakesANewFault) {
    const auto hasNoFix = [](FindingKind kind) {
        return AllOf(Field(&Finding::kind, kind), Field(&Finding::fixes, IsEmpty()),
                     ResultOf([](const Finding& each) { return each.message.str(); }, HasSubstr("No quick fix")));
    };
    const std::string cliff = R"("size": [2, 2])";
    EXPECT_THAT(audited({sprite(1, cliff), sprite(2, at({2, 0, 0}) + ", " + cliff)}),
                ElementsAre(hasNoFix(EdgeOn), hasNoFix(EdgeOn)));
    EXPECT_THAT(audited({standee(1, {0, 0, 0}), standee(2, {0.3, 0.1, 0.2}, R"("facing": "upright", "blend": "add")")}),
                ElementsAre(hasNoFix(SortPop)));
    // As a cutout, the larger would lie in the plane of the wall behind it.
    EXPECT_THAT(audited({sprite(1, R"("size": [3, 2])"), sprite(2, at({0.5, 0, 0.2}) + ", " + cliff),
                         model(3, "box", {0, 0, -0.5}, "[8, 4, 1]")},
                        {-40, 40}),
                ElementsAre(hasNoFix(SortPop)));
    // The way out of one wall leads into the other.
    EXPECT_THAT(audited({standee(1, {0, 0, -0.2}), model(2, "box", {0, 0, -1}, "[8, 4, 1]"),
                         model(3, "box", {0, 0, 1.35}, "[8, 0.5, 1]")}),
                ElementsAre(hasNoFix(Clipped)));
}

TEST(Audit, TellsNamesakesApart) {
    const std::string oak = R"("facing": "upright", "name": "Oak")";
    const std::vector<Finding> findings = audited({standee(1, {0, 0, 0}, oak), standee(2, {0.8, 0, 0.5}, oak)});
    ASSERT_THAT(findings, SizeIs(1));
    EXPECT_THAT(findings[0].message.str(),
                AllOf(HasSubstr("Oak (at 0, 0, 0)"), HasSubstr("Oak (at 0.8, 0, 0.5)"), HasSubstr("Move Oak (at ")));
}

TEST(Audit, FindsANodeThatNoMaskHas) {
    Staged staged({camera(R"("position": [0, 0, 10], "cullingMask": 1)"), standee(1, {0, 0, 0}),
                   standee(2, {900, 0, 0}, R"("facing": "upright", "layer": 3, "name": "Ghost")"),
                   sprite(3, R"("layer": 3, "visible": false)")},
                  R"("layers": [{"id": 0, "name": "World"}, {"id": 3, "name": "Spirits"}])");
    const std::vector<Finding> findings = audited(staged);
    ASSERT_THAT(findings, ElementsAre(isFinding(Unseen, {2})));
    EXPECT_EQ(findings[0].message.str(),
              "Ghost is on the layer Spirits, which is in no camera's mask. Let node 100 see the layer Spirits.");
    expectMendedBy(staged, findings[0]);
}

TEST(Audit, FindsUprightSpritesUnderAnOverheadCamera) {
    Staged staged({overheadCamera, standee(1, {0, 0, 0})});
    const std::vector<Finding> findings = audited(staged);
    ASSERT_THAT(findings, ElementsAre(isFinding(EdgeOn, {1})));
    expectMendedBy(staged, findings[0]);
}

TEST(Audit, GivesTheAngleOfTheFaultWhateverTheStep) {
    // The two are equally far when the camera's right, (cos, −sin) in x and z, runs from one to the other.
    Staged pair({gameCamera, standee(1, {0, 0, 0}), standee(2, {0.8, 0, -0.5})}, world);
    Staged sign({gameCamera, sprite(1, R"("size": [2, 2], "rotation": [0, 22, 0])")});
    for (const double step : {1., 5., 45., 360.}) {
        EXPECT_THAT(audited(pair, {}, step), ElementsAre(isAt(glm::degrees(std::atan2(0.5, 0.8))))) << step;
        EXPECT_THAT(audited(sign, {}, step), ElementsAre(isAt(112, step > 5 ? 5 : 0.3))) << step;
    }
    EXPECT_THAT(audited(pair, {-20, 30}), IsEmpty());
    EXPECT_THAT(audited(pair, {40, 0}), SizeIs(1));
    EXPECT_THAT(audited(sign, {0, 0}), IsEmpty());
}

TEST(Audit, SeededSoundScenesGiveNothing) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 random(seed);
        std::uniform_real_distribution jitter(-0.4, 0.4);
        const std::string facing = seed % 2 == 0 ? R"("facing": "upright")" : R"("facing": "uprightCamera")";
        std::vector nodes{
            camera(R"("position": [0, )" + std::to_string(2 + seed) +
                   R"(, 16], "rotation": [-15, 0, 0], "cullingMask": 5)"),
            node(101, "camera", R"("layer": 1, "projection": "orthographic", "sizing": "pixels", "near": -100,
                                   "priority": 1, "clear": "depth", "cullingMask": 2)"),
            sprite(102, R"("parent": 101, "size": [90, 20])"), sprite(103, R"("parent": 101, "size": [60, 20])"),
            seed < 3 ? model(104, "plane", {0, 0, 0}, "[400, 1, 400]")
                     : sprite(104, R"("layer": 2, "size": [400, 400], "pivot": [0.5, 0.5], "rotation": [-90, 0, 0])")};
        for (int x = -3; x <= 3; ++x)
            for (int z = -3; z <= 3; ++z)
                nodes.push_back(standee(nodes.size(), {x * 3.2 + jitter(random), 0, z * 3.2 + jitter(random)}, facing));
        Staged staged(nodes, builtinModels + R"(, "layers": [{"id": 2, "name": "Ground", "sort": "manual"},
            {"id": 0, "name": "World", "sort": "ground"}, {"id": 1, "name": "UI", "sort": "manual"}])");
        for (const Finding& finding : audited(staged))
            ADD_FAILURE() << "seed " << seed << ": " << finding.message.str();
    }
}

TEST(Audit, LeavesOutWhatCannotBeNoticed) {
    const std::string tiny = R"(, "size": [0.03, 0.03], "facing": "upright")",
                      glow = R"("facing": "upright", "blend": "add")";
    EXPECT_THAT(audited({sprite(1, at({0, 0, 0}) + tiny), sprite(2, at({0.01, 0, 0}) + tiny)}), IsEmpty());
    EXPECT_THAT(audited({standee(1, {0, 0, 0}, glow), standee(2, {1, 0, 0}, glow)}), IsEmpty());
    EXPECT_THAT(audited({standee(1, {0, 0, 0}), standee(2, {1, 0, 0}), model(3, "box", {0, -1, 0}, "[8, 5, 8]")}),
                IsEmpty());
}

TEST(Audit, GoesByTexelsAndNotByQuads) {
    const auto auditedAt = [](double x) {
        const std::string pole = R"("facing": "upright", "asset": "a")";
        Staged staged({gameCamera, standee(1, {0, 0, 0}, pole), standee(2, {x, 0, 0}, pole)},
                      imageAsset(R"("filter": "nearest")"),
                      {{"a.tga", imageOf({{transparent, transparent, red, transparent, transparent}})}});
        return audited(staged);
    };
    EXPECT_THAT(auditedAt(0.6), IsEmpty());
    EXPECT_THAT(auditedAt(0.2), SizeIs(1));
}

TEST(Audit, SolidsThatOnlyTouchOrHideAreSound) {
    EXPECT_THAT(audited({model(1, "plane", {0, 0, 0}, "[4, 1, 4]"), model(2, "plane", {4, 0, 0}, "[4, 1, 4]"),
                         model(3, "box", {0, 0, 0}, "[1, 1, 1]"), model(4, "box", {1, 0, 0}, "[1, 1, 1]"),
                         model(5, "box", {0, 1, 0}, "[1, 1, 1]"), standee(6, {2.6, 0, 0}), standee(7, {0, 2, 0}),
                         sprite(8, R"("position": [-1, 0, 1.8], "rotation": [-90, 0, 0], "order": -1)")}),
                IsEmpty());
}

TEST(Audit, RanksByPixelsAndGroupsAForest) {
    const std::string small = R"("facing": "upright", "scale": [0.3, 0.3, 0.3])";
    EXPECT_THAT(audited({standee(1, {-3, 0, 0}, small), standee(2, {-3.2, 0, 0}, small), standee(3, {2, 0, 0}),
                         standee(4, {2.5, 0, 0})}),
                ElementsAre(isFinding(SortPop, {3, 4}), isFinding(SortPop, {1, 2})));
    std::mt19937 random(1);
    std::uniform_real_distribution spread(-15., 15.);
    std::vector<std::string> forest;
    for (NodeId id = 1000; id < 1500; ++id)
        forest.push_back(standee(id, {spread(random), 0, spread(random)}));
    EXPECT_THAT(audited(forest),
                ElementsAre(AllOf(Field(&Finding::kind, SortPop), Field(&Finding::nodes, SizeIs(Gt(50))))));
}

TEST(Audit, WhatIsIntendedIsSavedAndSparesNoNewcomer) {
    Staged staged({gameCamera, standee(1, {0, 0, 0}), standee(2, {1, 0, 0})}, world);
    Transaction transaction(staged.scene);
    const Finding marked = audited(staged).at(0);
    setIntended(transaction, marked.nodes, keyOf(marked.kind), true);
    Node newcomer = staged.scene.node(1);
    newcomer.id = 3;
    newcomer.position.x = -1.5;
    newcomer.details = {};
    transaction.add(newcomer);
    Staged reopened(parse(sceneText(staged.scene)));
    EXPECT_THAT(audited(reopened), ElementsAre(AllOf(isFinding(SortPop, {1, 3}), Field(&Finding::intended, false)),
                                               AllOf(isFinding(SortPop, {1, 2}), Field(&Finding::intended, true))));
}

TEST(Audit, ReportsProgressAndCanBeCancelled) {
    Staged staged({gameCamera, standee(1, {0, 0, 0})});
    std::vector<double> parts;
    EXPECT_FALSE(audit(staged.stage, {.progress = [&parts](double part) { return parts.emplace_back(part) < 0.5; }}));
    EXPECT_TRUE(std::ranges::is_sorted(parts));
    EXPECT_NEAR(parts.back(), 0.5, 0.02);
}

} // namespace
} // namespace standee::test
