#include "core/tests/Terrains.h"
#include "render/check/Explain.h"
#include "render/check/Reach.h"

#include <random>

namespace standee::test {
namespace {

using namespace testing;

/// The player stands at the origin, with a radius of 0.3, a step of 0.5 and a height of 1.
class Reach : public Test {
protected:
    static constexpr NodeId cameraId = 1, heroId = 2, doorId = 3;
    static inline const CollisionShape trigger{.role = ShapeRole::Trigger};

    Reach() { reset(); }

    void reset() {
        nodes.clear();
        add("Main", Camera{}, {0, 8, 14}, cameraId).rotation.x = -30;
        add("Hero", Group{}, {0, 0, 0}, heroId);
    }

    Node& add(const std::string& name, Payload payload, const Vec3& position, NodeId id = 0) {
        Node& node = nodes.emplace_back(Node::named(name, std::move(payload)));
        node.id = id == 0 ? 100 + nodes.size() : id;
        node.position = position;
        return node;
    }
    Node& addBox(const std::string& name, const Vec3& position, const Vec3& size) {
        return add(name, CollisionShape{.size = size}, position);
    }
    /// Four walls, `half` from the middle. The west one has a gap in its middle.
    void addPen(const Vec3& middle, double half, double gap = 0, double height = 2) {
        addBox("Wall", middle + Vec3(half, 0, 0), {0.2, height, 2 * half});
        for (const double side : {-1, 1}) {
            addBox("Wall", middle + Vec3(0, 0, side * half), {2 * half, height, 0.2});
            addBox("Wall", middle + Vec3(-half, 0, side * (half + gap / 2) / 2), {0.2, height, half - gap / 2});
        }
    }

    Stage& staged() {
        Header header;
        header.player.node = player;
        m_scene = std::make_unique<TerrainScene>(nodes, sheet, testSheetImage(), header);
        m_stage = std::make_unique<Stage>(m_scene->baked(), m_scene->prepared->assets());
        return *m_stage;
    }
    std::vector<Finding> findings(FindingKind kind, size_t maxMoves = maxAuditMoves) {
        std::vector<Finding> found = checked(checkReach(staged(), {}, maxMoves));
        std::erase_if(found, [kind](const Finding& finding) { return finding.kind != kind; });
        return found;
    }
    std::vector<std::string> unreachable(size_t maxMoves = maxAuditMoves) {
        std::vector<std::string> messages;
        for (const Finding& finding : findings(FindingKind::Unreachable, maxMoves))
            messages.push_back(finding.message.str());
        return messages;
    }

    std::vector<Node> nodes;
    Asset sheet = testSheet();
    NodeId player = heroId;

private:
    std::unique_ptr<TerrainScene> m_scene;
    std::unique_ptr<Stage> m_stage;
};

TEST_F(Reach, AWalledInTriggerIsAFindingThatNamesTheWall) {
    add("Door", trigger, {8, 0, 0}, doorId);
    EXPECT_THAT(checked(audit(staged(), {{}, 90})), IsEmpty());
    addPen({8, 0, 0}, 2);
    const std::vector<Finding> found = checked(audit(staged(), {{}, 90}));
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(keyOf(found[0].kind), "unreachable");
    EXPECT_THAT(found[0].nodes, ElementsAre(doorId));
    EXPECT_THAT(found[0].message.str(), StartsWith("Hero cannot walk to Door: Wall is in the way at x "));
    EXPECT_FALSE(audit(staged(), {.progress = [](double done) { return done >= 0.5; }}));

    nodes[2].details.edit().intended = "unreachable";
    EXPECT_TRUE(findings(FindingKind::Unreachable).at(0).intended);
    player = 0;
    EXPECT_THAT(checked(audit(staged(), {{}, 90})), IsEmpty());
}

TEST_F(Reach, ABentCorridorIsPassedIfAndOnlyIfItIsWiderThanTheBody) {
    std::mt19937 random(16); // NOLINT(cert-msc32-c,cert-msc51-cpp): the cases are the same in each run.
    std::uniform_real_distribution<double> any(-1, 1);
    for (int round = 0; round < 60; ++round) {
        const double width = round % 4 == 0 ? 0.58 : 0.63, half = width / 2;
        reset();
        // A block with a corridor that goes in along x, and turns toward z.
        const std::vector<Vec2> block{{0, -2},           {4, -2},          {4, 4},        {0, 4},
                                      {0, half},         {2 - half, half}, {2 - half, 3}, {2 + half, 3},
                                      {2 + half, -half}, {0, -half}};
        const Vec3 place(7 + any(random), 0, any(random));
        const double turn = round % 3 == 0 ? 90 * round : 180 * any(random);
        add("Rock", CollisionShape{.form = ShapeForm::Polygon, .points = block}, place, 50).rotation.y = turn;
        add("Door", CollisionShape{.role = ShapeRole::Trigger, .size = Vec3(0.1)}, {2, 0, 2.6}).parent = 50;
        EXPECT_EQ(unreachable().size(), width < 0.6 ? 1U : 0U) << "round " << round << ", turned by " << turn;
    }
}

TEST_F(Reach, ItClimbsStepsAndRampsAndDropsOneWay) {
    addBox("Ledge", {6, 0, 0}, {4, 1, 4});
    add("Door", trigger, {6, 1, 0});
    EXPECT_THAT(unreachable(), ElementsAre(AllOf(HasSubstr("Ledge is in the way"),
                                                 HasSubstr("rises 1 where the player's step is 0.5"))));
    addBox("Step", {3.5, 0, 0}, {1, 0.5, 1});
    EXPECT_THAT(unreachable(), IsEmpty());
    nodes.pop_back();
    addBox("Ramp", {3, 0.5, 0}, {std::sqrt(5.), 0, 1}).rotation.z = 26.565;
    EXPECT_THAT(unreachable(), IsEmpty());

    reset();
    nodes[1].position.y = 3;
    addBox("Tower", {0, 0, 0}, {2, 3, 2});
    add("Below", trigger, {5, 0, 0});
    add("Aloft", trigger, {8, 3, 0});
    EXPECT_THAT(unreachable(), ElementsAre(HasSubstr("Aloft: it is 3 above the ground there")));
}

TEST_F(Reach, ANodeWithAClassIsReachedByTouchingIt) {
    addBox("Chest", {4, 0, 0}, {2, 2, 2}).details.edit().className = "Thing";
    add("House", Group{}, {-6, 0, 0}, 50).details.edit().className = "Thing";
    addBox("Walls", {0, 0, 0}, {4, 3, 4}).parent = 50;
    add("Coin", Group{}, {0, 0, 8}).details.edit().className = "Thing";
    add("Sign", Sprite{.size = Vec2(1)}, {-6, 0, 1.8}).details.edit().className = "Thing";
    add("Scenery", Group{}, {0.5, 0, 8});
    EXPECT_THAT(unreachable(), IsEmpty());
    addPen({0, 0, 8}, 2);
    EXPECT_THAT(unreachable(), ElementsAre(HasSubstr("cannot walk to Coin")));
}

TEST_F(Reach, WaterPartsATerrainUntilABridgeCrossesIt) {
    sheet.frames[2].tileShape = AssetShape{.size = {1, 0.05, 1}};
    Terrain terrain = fieldOf({-6, -6}, {18, 12});
    fill(terrain.tileLayers[0].tiles, {3, -6}, {2, 12}, frameTile(2));
    add("Land", terrain, {0, 0, 0}, terrainId);
    add("Door", trigger, {9, 0, 0});
    EXPECT_THAT(unreachable(), ElementsAre(HasSubstr("without leaving the map: a solid tile of Land is in the way")));
    addBox("Bridge", {4, 0, 2}, {3, 0.2, 1});
    EXPECT_THAT(unreachable(), IsEmpty());
}

TEST_F(Reach, ItWalksUnderABridgeAndOverIt) {
    addBox("Deck", {6, 1.5, 0}, {8, 0.2, 2});
    add("Over", trigger, {8, 1.7, 0});
    add("Under", trigger, {8, 0, 0});
    EXPECT_THAT(unreachable(), ElementsAre(HasSubstr("Over")));
    for (const double step : {1, 2, 3})
        addBox("Stair", {2.5, 0, 4.5 - step}, {1, step * 0.45, 1});
    EXPECT_THAT(unreachable(), IsEmpty());
}

TEST_F(Reach, InATopDownSceneItWalksInXY) {
    nodes[0] = nodeOf(cameraId, Camera{.projection = Projection::Orthographic});
    add("Floor", Sprite{.size = Vec2(12), .pivot = Vec2(0.5)}, {0, 0, 0});
    add("Door", trigger, {4, 0, 0});
    EXPECT_THAT(unreachable(), IsEmpty());
    EXPECT_EQ(findings(FindingKind::LeavesMap).size(), 1U);
    for (const double side : {-2, 2}) {
        addBox("Wall", {side, -2, 0}, {0.1, 4, 0.1});
        addBox("Wall", {0, side, 0}, {4, 0.1, 0.1});
    }
    EXPECT_THAT(unreachable(), ElementsAre(HasSubstr("Wall is in the way at x 1.65, y ")));
    EXPECT_THAT(findings(FindingKind::LeavesMap), IsEmpty());
}

TEST_F(Reach, ItFindsTheGapThroughWhichThePlayerLeavesTheMap) {
    for (const bool hasTerrain : {true, false})
        for (const double gap : {0., 1.}) {
            reset();
            if (hasTerrain)
                add("Land", fieldOf({-8, -8}, {16, 16}), {0, 0, 0}, terrainId);
            else
                add("Floor", Sprite{.size = Vec2(16), .pivot = Vec2(0.5)}, {0, 0, 0}).rotation.x = -90;
            addPen({0, 0, 0}, 8, gap);
            const std::vector<Finding> found = findings(FindingKind::LeavesMap);
            ASSERT_EQ(found.size(), gap > 0 ? 1U : 0U) << hasTerrain;
            for (const Finding& finding : found)
                EXPECT_THAT(checked(finding.point), isNear({-8.2, 0, 0}, 0.5));
        }
    nodes[1].details.edit().intended = "leaves-map";
    EXPECT_TRUE(findings(FindingKind::LeavesMap).at(0).intended);
}

TEST_F(Reach, OpenGroundCostsFewMoves) {
    add("Land", fieldOf({-48, -48}, {96, 96}), {0, 0, 0}, terrainId);
    addBox("Wall", {20, 0, 0}, {1, 2, 96});
    add("Door", trigger, {40, 0, 0});
    EXPECT_THAT(unreachable(20'000), ElementsAre(HasSubstr("Wall is in the way"))) << "of 57,600 cells";
}

TEST_F(Reach, BeyondItsBudgetItStillFindsWhatIsWalledInAndGuessesNothing) {
    add("Shut", trigger, {900, 0, 900});
    addPen({900, 0, 900}, 2);
    add("Open", trigger, {-900, 0, 900});
    addPen({-900, 0, 900}, 2, 1);
    EXPECT_THAT(unreachable(5000), ElementsAre(HasSubstr("Shut: Wall is in the way")));
}

TEST_F(Reach, ManyGoalsShareTheLastFinding) {
    addPen({0, 0, 0}, 2);
    for (int index = 0; index < 30; ++index)
        add("Coin", trigger, {5 + index, 0, 0});
    const std::vector<Finding> found = findings(FindingKind::Unreachable);
    ASSERT_EQ(found.size(), 12U);
    EXPECT_EQ(found.back().nodes.size(), 19U);
}

TEST_F(Reach, ShapesAndBarePathsAreNotMeantToBeSeen) {
    nodes[0].edit<Camera>().cullingMask = 0;
    add("Door", trigger, {2, 0, 0}, doorId);
    add("Route", Path{.points = {{0, 0, 0}, {1, 0, 0}}}, {0, 0, 0}, 4);
    Stage& stage = staged();
    EXPECT_THAT(checked(audit(stage, {{}, 90})), IsEmpty());
    const Verdict door = explainNode(stage, {}, stage.scene().slotOf(doorId)).at(0);
    EXPECT_THAT(door.reason.str(), HasSubstr("shapes are never drawn; this one is a trigger"));
    EXPECT_FALSE(door.fix);
    EXPECT_THAT(explainNode(stage, {}, stage.scene().slotOf(4)).at(0).reason.str(), HasSubstr("a path without art"));
}

} // namespace
} // namespace standee::test
