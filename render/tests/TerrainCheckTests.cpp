#include "core/tests/Terrains.h"
#include "render/check/Audit.h"
#include "render/check/Explain.h"

namespace standee::test {
namespace {

using namespace testing;

/// A field of 40 × 40 cells around the origin. A plateau two units high covers the cells (0, −4) to (3, −1), and the
/// cells (−4, 2) to (−3, 3) are animated.
class TerrainChecks : public Test {
protected:
    TerrainChecks() {
        Terrain terrain = fieldOf({-20, -20}, {40, 40});
        fill(terrain.tileLayers[0].tiles, {-4, 2}, {2, 2}, {.asset = "tiles", .clip = "flow"});
        for (int index = 0; index < 16; ++index)
            terrain.heights.set({index % 4, index / 4 - 4}, levelCorners(4));
        add(cameraId, "Main", Camera{}, {0, 8, 14}).rotation.x = -30;
        add(terrainId, "Land", terrain);
    }

    Node& add(NodeId id, const std::string& name, Payload payload, const Vec3& position = {}) {
        Node& node = nodes.emplace_back(Node::named(name, std::move(payload)));
        node.id = id;
        node.position = position;
        return node;
    }

    Stage& staged() {
        m_scene = std::make_unique<TerrainScene>(nodes);
        m_stage = std::make_unique<Stage>(m_scene->baked(), m_scene->prepared->assets());
        return *m_stage;
    }

    std::vector<ExplainedHit> hitsAt(const Vec3& point) {
        Stage& stage = staged();
        const FramePlan frame = planFrame(stage);
        return explainPixel(stage, frame, frame.cameras[0].view.project(point));
    }

    std::string verdictOn(NodeId id) {
        Stage& stage = staged();
        return explainNode(stage, {}, stage.scene().slotOf(id)).at(0).reason.str();
    }

    std::vector<Finding> findings() { return checked(audit(staged(), {{}, 15})); }

    static constexpr NodeId cameraId = 1;
    static inline const Path fence{.points = {{-6, 0, 5}, {2, 0, 5}, {2, 0, 2}, {2, 0, 4}}, .asset = "tiles"};
    static inline const Sprite standee{.size = Vec2(2), .facing = Facing::Upright};
    std::vector<Node> nodes;

private:
    std::unique_ptr<TerrainScene> m_scene;
    std::unique_ptr<Stage> m_stage;
};

TEST_F(TerrainChecks, APixelNamesTheCellTheWallOrThePath) {
    add(3, "Fence", fence);
    const auto isAt = [](const TerrainSpot& spot, const std::string& words) {
        return AllOf(Field(&ExplainedHit::origin, FieldsAre(terrainId, 0, Optional(spot))),
                     ResultOf([](const ExplainedHit& hit) { return hit.reason.str(); }, HasSubstr(words)));
    };
    EXPECT_THAT(hitsAt({-1.5, 0, -2.5}), ElementsAre(isAt({{-2, -3}}, "Land (cell -2, -3) has only the background")));
    EXPECT_THAT(hitsAt({-3.5, 0, 2.5}), ElementsAre(isAt({{-4, 2}}, "Land (cell -4, 2)")));
    EXPECT_THAT(hitsAt({1.5, 0.5, 0}).at(0),
                isAt({{1, -1}, Side::South, 1}, "Land (row 1 of the south wall of cell 1, -1)"));
    const ExplainedHit onFence = hitsAt({-0.5, 0.5, 5}).at(0);
    EXPECT_EQ(onFence.origin.path, 3U);
    EXPECT_THAT(onFence.reason.str(), HasSubstr("Fence is in front of Land (cell -1, 4)"));
}

TEST_F(TerrainChecks, ATerrainOrAPathIsSeenWhereItsPiecesAre) {
    add(3, "Hidden fence", Path{.points = {{1, 0, -4.2}, {3, 0, -4.2}}, .asset = "tiles", .artScale = 0.5});
    add(4, "Far fence", fence, {100, 0, 0});
    add(5, "Blank", Terrain{});
    EXPECT_EQ(verdictOn(terrainId), "Main sees Land");
    EXPECT_EQ(verdictOn(3), "Main does not see Hidden fence: it is covered by Land");
    EXPECT_THAT(verdictOn(4), HasSubstr("outside the view, to the right"));
    EXPECT_THAT(verdictOn(5), HasSubstr("no visible tile layer of it has a tile"));
}

TEST_F(TerrainChecks, ASoundLevelHasNoFindings) {
    add(3, "Fence", fence);
    add(4, "On the plateau", standee, {2, 2, -2});
    add(5, "Behind the cliff", standee, {2, 0, -5.1});
    add(6, "In the water", standee, {-3, 0, 3});
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(TerrainChecks, ASpriteInACliffIsOneFindingThatNamesTheTerrainAndMayBeIntended) {
    add(4, "Hero", standee, {1.5, 0, 0.2});
    const std::vector<Finding> found = findings();
    ASSERT_EQ(found.size(), 1U);
    EXPECT_THAT(found[0].nodes, ElementsAre(4, terrainId));
    EXPECT_THAT(found[0].message.str(), ContainsRegex(R"(^Hero cuts into Land \(cell [012], -1\))"));
    EXPECT_EQ(checked(found[0].cells.at(0).spot).cell.y, -1);
    EXPECT_THAT(found[0].fixes, ElementsAre(Field(&QuickFix::node, 4)));
    EXPECT_FALSE(found[0].intended);
    nodes[1].details.edit().intended = nodes[2].details.edit().intended = "clipped";
    EXPECT_THAT(findings(), ElementsAre(Field(&Finding::intended, true)));
}

TEST_F(TerrainChecks, FixesEditTheTerrainOrThePathAndCureTheFinding) {
    add(3, "Patch", fieldOf({-20, 0}, {15, 4}));
    add(4, "Signs",
        Path{.points = {{4, 0, 4}, {8, 0, 4}}, .asset = "tiles", .arrangement = Arrangement::Copies, .spacing = 2});
    const std::vector<Finding> found = findings();
    ASSERT_THAT(found, UnorderedElementsAre(Field(&Finding::nodes, UnorderedElementsAre(3, terrainId)),
                                            Field(&Finding::nodes, ElementsAre(4))));
    Scene scene({}, nodes);
    Transaction transaction(scene);
    for (const Finding& finding : found)
        applyFix(transaction, finding.fixes.at(0));
    transaction.commit();
    for (Node& node : nodes)
        node = scene.node(node.id);
    EXPECT_THAT(findings(), IsEmpty());
}

TEST(TerrainStage, ChunksFollowWhatTheirTerrainPassesDown) {
    TerrainScene scene({nodeOf(terrainId, fieldOf({0, 0}, {96, 96}))});
    Stage stage(scene.baked(), scene.prepared->assets());
    const auto chunkAfter = [&](const std::function<void(Node&)>& change) {
        stage.update(scene.edit([&](Transaction& transaction) { transaction.update(terrainId, change); }));
        return scene.generated<Model>().front();
    };
    const Slot raised = chunkAfter([](Node& node) { node.edit<Terrain>().heights.set({3, 3}, levelCorners(4)); });
    EXPECT_EQ(stage.modelBounds(raised).max.y, 2);
    EXPECT_EQ(stage[chunkAfter([](Node& node) { node.position.x = 5; })].origin.x, 5);
    EXPECT_EQ(stage.modelBounds(chunkAfter([](Node& node) { node.scale.y = 3; })).max.y, 6);
    EXPECT_TRUE(stage[chunkAfter([](Node& node) { node.sortGroup = true; })].underSortGroup);
    EXPECT_FALSE(stage[chunkAfter([](Node& node) { node.visible = false; })].visible);
}

TEST_F(TerrainChecks, AMaskedTerrainIsUnseenOnce) {
    nodes[0].edit<Camera>().cullingMask = 2;
    const std::vector<Finding> found = findings();
    ASSERT_THAT(found, ElementsAre(Field(&Finding::nodes, ElementsAre(terrainId))));
    EXPECT_THAT(found[0].message.str(), StartsWith("Land is on the layer Default, which is in no camera's mask. Let"));
}

} // namespace
} // namespace standee::test
