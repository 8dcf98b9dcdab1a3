#include "render/check/Sweep.h"

namespace standee {
namespace {

QuickFix fixFor(const Stage& stage, const SweepFrame& frame, SlotPair pair, size_t point) {
    auto [small, large] = pair;
    if (stage.scene().isWithin(large, small) ||
        (stage[small].radius > stage[large].radius && !stage.scene().isWithin(small, large)))
        std::swap(small, large);
    const auto isEditable = [&stage](Slot slot) { return ownerOf(stage.scene(), slot) == slot; };
    if (!isEditable(small) && isEditable(large) && !stage.scene().isWithin(small, large))
        std::swap(small, large);
    const NodeId id = stage.scene()[small].id;
    const Sprite* sprite = stage[small].drawable.sprite;
    if (sprite && sprite->isBillboard())
        return {FixKind::MakeBlended, id};

    const View& view = frame.plan().view;
    const VisibilityBuffer::Point& here = frame.buffer[point];
    const Vec3 ray = view.rayThrough(frame.buffer.grid().pixelOf(point)).direction;
    const Vec3 outward = Vec3(here.normal) * (glm::dot(Vec3(here.normal), ray) > 0 ? -1. : 1.);
    Vec3 way = outward;
    // Two boxes may share several faces, and one step along every axis separates them all.
    if (const Geometry* geometry = stage[small].drawable.geometry; geometry && isEditable(small))
        if (const Vec3 size = geometry->bounds().max - geometry->bounds().min; size.x * size.y * size.z > 0)
            for (int axis = 0; axis < 3; ++axis)
                if (const Vec3& along = stage.poseOf(stage[small]).rotation[axis];
                    std::abs(glm::dot(along, outward)) < 0.01)
                    way += along;
    return {FixKind::Move, id, 0, roundedUpStep(way * std::max(0.01, 16 * depthResolution(here.depth, view)))};
}

} // namespace

void findZFights(const Stage& stage, const SweepFrame& frame, Occurrences& occurrences) {
    struct Fight {
        double pixels = 0;
        size_t farthest = 0;
    };
    const VisibilityBuffer& buffer = frame.buffer;
    std::map<SlotPair, Fight> fights;
    for (size_t point = 0; point < buffer.grid().size(); ++point) {
        const VisibilityBuffer::Point& here = buffer[point];
        if (here.coplanar == VisibilityBuffer::none || here.cover != VisibilityBuffer::none)
            continue;
        const SlotPair pair = std::minmax(buffer.slotOf(here.solid), buffer.slotOf(here.coplanar));
        Fight& fight = fights.try_emplace(pair, Fight{0, point}).first->second;
        fight.pixels += buffer.grid().cellArea();
        if (here.depth > buffer[fight.farthest].depth)
            fight.farthest = point;
    }
    for (const auto& entry : fights) {
        const SlotPair& pair = entry.first;
        const Fight& fight = entry.second;
        if (fight.pixels < minNoticeablePixels)
            continue;
        const Ray ray = frame.plan().view.rayThrough(buffer.grid().pixelOf(fight.farthest));
        occurrences.add({FindingKind::ZFight, pair.first, pair.second, frame.orbit, fight.pixels,
                         fixFor(stage, frame, pair, fight.farthest), ray.at(buffer[fight.farthest].depth)});
    }
}

} // namespace standee
