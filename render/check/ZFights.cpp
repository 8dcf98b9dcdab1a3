#include "render/check/Flaw.h"

namespace standee {
namespace {

Mend mendFor(const Stage& stage, const Shot& shot, SlotPair pair, size_t point) {
    auto [small, large] = pair;
    if (stage.scene().isWithin(large, small) ||
        (stage[small].reach > stage[large].reach && !stage.scene().isWithin(small, large)))
        std::swap(small, large);
    const NodeId id = stage.scene()[small].id;
    const Sprite* sprite = stage[small].look.sprite;
    if (sprite && sprite->isBillboard())
        return {Remedy::MakeBlended, id};

    const View& view = shot.plan().view;
    const Coverage::Point& here = shot.coverage[point];
    const Vec3 ray = view.rayThrough(shot.coverage.lattice().pixelOf(point)).direction;
    const Vec3 outward = Vec3(here.normal) * (glm::dot(Vec3(here.normal), ray) > 0 ? -1. : 1.);
    Vec3 way = outward;
    // Two boxes may share several faces, and one step along every axis parts them all.
    if (const Geometry* geometry = stage[small].look.geometry)
        if (const Vec3 size = geometry->bounds().max - geometry->bounds().min; size.x * size.y * size.z > 0)
            for (int axis = 0; axis < 3; ++axis)
                if (const Vec3& along = stage.poseOf(stage[small]).turn[axis];
                    std::abs(glm::dot(along, outward)) < 0.01)
                    way += along;
    return {Remedy::Move, id, 0, generousStep(way * std::max(0.01, 16 * depthResolution(here.depth, view)))};
}

} // namespace

void findZFights(const Stage& stage, const Shot& shot, Flaws& flaws) {
    struct Fight {
        double pixels = 0;
        size_t farthest = 0;
    };
    const Coverage& coverage = shot.coverage;
    std::map<SlotPair, Fight> fights;
    for (size_t point = 0; point < coverage.lattice().size(); ++point) {
        const Coverage::Point& here = coverage[point];
        if (here.rival == Coverage::none || here.cover != Coverage::none)
            continue;
        const SlotPair pair = std::minmax(coverage.slotOf(here.solid), coverage.slotOf(here.rival));
        Fight& fight = fights.try_emplace(pair, Fight{0, point}).first->second;
        fight.pixels += coverage.lattice().cellArea();
        if (here.depth > coverage[fight.farthest].depth)
            fight.farthest = point;
    }
    for (const auto& [pair, fight] : fights)
        if (fight.pixels >= leastPixelsNoticed)
            flaws.add({FindingKind::ZFight, pair.first, pair.second, shot.orbit, fight.pixels,
                       mendFor(stage, shot, pair, fight.farthest)});
}

} // namespace standee
