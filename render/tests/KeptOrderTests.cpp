#include "render/plan/DrawSorter.h"
#include "render/plan/Pick.h"
#include "render/tests/Crowd.h"

namespace standee::test {
namespace {

/// The manual's rule, with nothing kept and no index.
std::vector<Draw> drawsByTheRule(const Stage& stage, const View& view, double time) {
    const Header& header = stage.scene().header();
    std::vector<std::pair<std::tuple<Pass, ptrdiff_t, int32_t, double>, Draw>> keyed;
    for (const Slot slot : stage.sequence()) {
        const Item &item = stage[slot], &root = stage[item.sortRoot];
        const Sphere sphere = stage.sphereAround(item);
        if (!item.visible || !view.maySee(sphere.centre, sphere.radius))
            continue;
        const Layer* layer = header.layer(item.layer);
        const Pass pass =
            item.drawable.sprite ? passOf(*item.drawable.sprite, root.isSortGroup, layer->sort) : Pass::Solid;
        const double distance = glm::dot(sortPointOf(stage, root, view, time), sortDirection(layer->sort, view));
        keyed.push_back(
            {{pass, layer - header.layers.data(), root.order, -std::floor((distance - root.sortOffset) * 1024 + 0.5)},
             {slot, pass}});
    }
    std::ranges::stable_sort(keyed, {}, [](const auto& entry) { return entry.first; });
    std::vector<Draw> draws(keyed.size());
    std::ranges::transform(keyed, draws.begin(), [](const auto& entry) { return entry.second; });
    return draws;
}

TEST(KeptOrder, EqualsTheRuleWhileThingsChangeAndTheCameraSlidesOrTurns) {
    for (const unsigned seed : {1U, 2U, 3U}) {
        Crowd crowd(seed, seed == 1 ? 6000 : 1500, Vec3(seed == 3 ? 4e7 : 0, 0, 0));
        constexpr size_t frames = 60;
        for (size_t frame = 0; frame < frames; ++frame) {
            for (size_t count = crowd.below(frame % 20 == 19 ? 600 : 5); count > 0; --count)
                crowd.change();
            crowd.staged.update();
            if (frame % 3 != 0)
                crowd.slideCamera();
            if (frame % 15 == 14)
                crowd.staged.edit(Crowd::cameraId, [](Node& node) { node.rotation.y += 20; });
            const double time = static_cast<double>(frame) * 0.04;
            const Plan plan = crowd.staged.frame({.options = {.time = time}}).cameras.at(0);
            ASSERT_TRUE(plan.draws == drawsByTheRule(crowd.staged.stage, plan.view, time)) << seed << ", " << frame;
            ASSERT_GT(plan.draws.size(), 200U);
        }
        EXPECT_LT(crowd.staged.stage.sorter().fullSortCount(), frames / 2) << "most frames build on the last";
    }
}

TEST(KeptOrder, HoldsForDistancesThatSpanMillionsOfUnits) {
    Staged staged({camera(R"("projection": "orthographic", "near": -1e9, "far": 1e9)"),
                   sprite(1, R"("position": [0, 0, 1])"), sprite(2, R"("position": [0, 0, -9e6])"),
                   sprite(3, R"("position": [0, 0, 8e6])"), sprite(4),
                   sprite(5, R"("position": [0, 0, 9e6], "order": -1)")});
    EXPECT_THAT(staged.order(), testing::ElementsAre(5, 2, 4, 1, 3));
}

TEST(SpatialIndex, APickFindsWhatTryingEveryDrawFinds) {
    Crowd crowd(4, 6000);
    const Stage& stage = crowd.staged.stage;
    size_t hitCount = 0;
    for (int round = 0; round < 25; ++round) {
        for (int count = 0; count < 30; ++count)
            crowd.change();
        crowd.slideCamera();
        const Plan plan = crowd.staged.frame({.options = {.all = true}}).cameras.at(0);
        const Vec2 pixel(static_cast<double>(crowd.below(800)) + 0.5, static_cast<double>(crowd.below(600)) + 0.5);
        const Ray ray = plan.view.rayThrough(pixel);
        std::vector<Slot> expected, found;
        for (const Draw draw : plan.draws) {
            const Item& item = stage[draw.slot];
            if (!item.drawable.sprite) {
                if (depthOfModel(stage, draw, ray, 1, 60))
                    expected.push_back(draw.slot);
                continue;
            }
            const Quad quad = quadOf(stage, item, plan.view, 0);
            const double depth = ray.depthOfPlane(quad.corner, quad.normal()).value_or(0);
            if (depth >= 1 && depth <= 60 &&
                opacityAt(*item.drawable.sprite, *quad.picture, quad.uvOf(ray.at(depth))) >= 0.1)
                expected.push_back(draw.slot);
        }
        for (const Hit& hit : pick(stage, plan, pixel))
            found.push_back(hit.slot);
        EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected));
        hitCount += found.size();
    }
    EXPECT_GT(hitCount, 25U);
}

TEST(SpatialIndex, DrawsAreFoundInAPlanWhetherOrNotItWasRearranged) {
    Crowd crowd(5, 6000);
    Plan plan = crowd.staged.plan();
    const std::array slots{plan.draws[4000].slot, plan.draws[17].slot};
    EXPECT_THAT(drawsOf(crowd.staged.stage, plan, slots), testing::ElementsAre(17, 4000));
    std::ranges::rotate(plan.draws, plan.draws.begin() + 3000);
    plan.draws.resize(5000);
    EXPECT_THAT(drawsOf(crowd.staged.stage, plan, std::span(slots).first(1)), testing::ElementsAre(1000));
}

} // namespace
} // namespace standee::test
