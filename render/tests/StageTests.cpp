#include "core/tests/RandomEdits.h"
#include "render/check/Explain.h"
#include "render/plan/Pick.h"
#include "render/plan/Report.h"
#include "render/plan/SpatialIndex.h"
#include "render/tests/Staged.h"

namespace standee::test {
namespace {

using testing::ElementsAre;

Scene sceneToEdit() {
    return parse(replaced(exampleScene, R"("assets": [)",
                          R"("assets": [{"id": "box", "type": "model", "path": "builtin:box"},)"));
}

std::vector<NodeId> pickedAt(Staged& staged, const Vec2& pixel, bool covered = false) {
    std::vector<NodeId> ids;
    for (const Hit& hit : pick(staged.stage, staged.plan(), pixel))
        if (hit.covered == covered)
            ids.push_back(staged.scene[hit.slot].id);
    return ids;
}

TEST(Stage, OrbitTurnsTheFirstCameraWithItsChildren) {
    Staged staged({node(2, "camera", R"("priority": 1, "position": [0, 0, 10])"), camera(),
                   sprite(1, R"("parent": 100, "position": [0, 0, -1])")},
                  R"("orbit": {"around": [0, 0, 4]})");
    FramePlan frame = staged.frame({.orbit = 90});
    EXPECT_EQ(frame.cameras.at(0).view.eye, Vec3(6, 0, 4));
    EXPECT_EQ(frame.cameras.at(0).view.back, Vec3(1, 0, 0));
    EXPECT_EQ(frame.cameras.at(1).view.eye, Vec3(0, 0, 10));
    EXPECT_EQ(staged.stage[staged.scene.slotOf(1)].origin, Vec3(5, 0, 4));

    frame = staged.frame({.camera = staged.scene.slotOf(2), .orbit = -90, .around = Vec3(0)});
    ASSERT_EQ(frame.cameras.size(), 1U);
    EXPECT_EQ(frame.cameras[0].view.eye, Vec3(-10, 0, 0));
    EXPECT_EQ(staged.stage[staged.scene.slotOf(1)].origin, Vec3(0, 0, 9));
}

TEST(Stage, PlansAfterAnyEditsAsAFreshOneDoes) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        RandomEdits random(seed);
        Staged staged(sceneToEdit());
        std::vector<Edit> edits;
        for (int step = 0; step < 300; ++step) {
            for (size_t count = 1 + random.below(2); count > 0; --count)
                random.editOrUndo(staged.scene, edits);
            staged.update();
            const FrameRequest request{.size = glm::ivec2(random.below(4) == 0 ? 640 : 800, 600),
                                       .orbit = random.below(3) == 0 ? 30. : 0.,
                                       .options = {.all = random.below(2) == 0}};
            Stage fresh(staged.scene, staged.assets);
            ASSERT_EQ(inspectFrame(staged.stage, request, Convention::Gl), inspectFrame(fresh, request, Convention::Gl))
                << "seed " << seed << ", step " << step;
            std::array<size_t, limits::layers> counts{};
            for (const Slot slot : fresh.sequence())
                ++counts.at(staged.scene.layerOf(slot));
            ASSERT_THAT(staged.stage.index().find({}), testing::UnorderedElementsAreArray(fresh.index().find({})));
            ASSERT_THAT(staged.stage.lamps(), testing::UnorderedElementsAreArray(fresh.lamps()));
            for (size_t layer = 0; layer < counts.size(); ++layer)
                ASSERT_EQ(staged.stage.countOn(static_cast<LayerId>(layer)), counts.at(layer));
        }
    }
}

TEST(Stage, CullsNoSpriteThatReachesIntoTheView) {
    size_t seen = 0, culled = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        RandomEdits random(seed);
        Staged staged(sceneToEdit());
        Transaction transaction(staged.scene);
        for (int step = 0; step < 600; ++step)
            random.makeOne(transaction);
        staged.update();
        for (const Plan& plan : staged.frame().cameras) {
            const Plan whole = planView(staged.stage, plan.view, {.all = true});
            culled += whole.draws.size() - plan.draws.size();
            for (const Draw draw : whole.draws) {
                if (!staged.stage[draw.slot].drawable.sprite)
                    continue;
                const auto corners = quadOf(staged.stage, staged.stage[draw.slot], plan.view, 0).corners();
                if (plan.view.clip({corners.begin(), corners.end()}).empty())
                    continue;
                ++seen;
                ASSERT_THAT(plan.draws, testing::Contains(draw)) << "seed " << seed;
            }
        }
    }
    EXPECT_GT(seen, 200U);
    EXPECT_GT(culled, 200U);
}

TEST(Pick, S20_FollowsTheFacingAndPassesThroughClearTexels) {
    Image ring({3, 3}, red);
    ring.at(1, 1) = {255, 0, 0, 25};
    Staged staged({flatCamera, sprite(1, R"("asset": "a", "facing": "screen", "rotation": [0, 90, 0])"),
                   sprite(2, R"("size": [4, 4], "pivot": [0.5, 0.5], "position": [0, 0, -1])")},
                  imageAsset(R"("pixelsPerUnit": 1, "pivot": [0.5, 0.5])"), {{"a.tga", ring}});
    EXPECT_THAT(pickedAt(staged, {500, 300}), ElementsAre(1, 2));
    EXPECT_THAT(pickedAt(staged, {400, 300}), ElementsAre(2));
    EXPECT_THAT(pickedAt(staged, {700, 300}), ElementsAre());
    EXPECT_EQ(explainPixel(staged.stage, staged.frame(), {500, 300}).at(0).node, 1U);
    EXPECT_EQ(explainPixel(staged.stage, staged.frame(), {400, 300}).at(0).node, 2U);
}

TEST(Pick, KnowsWhatAModelCovers) {
    Staged staged({camera(), node(1, "model", R"("asset": "box")"), sprite(2, R"("position": [0, 0, -1])"),
                   sprite(3, R"("position": [0, 0, -2], "onTop": true)"), sprite(4, R"("position": [0, 0, 0.5])")},
                  builtinModels);
    EXPECT_THAT(pickedAt(staged, {400, 280}), ElementsAre(3, 4, 1));
    EXPECT_THAT(pickedAt(staged, {400, 280}, true), ElementsAre(2));
}

} // namespace
} // namespace standee::test
