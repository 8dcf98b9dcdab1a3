#include "render/plan/Plan.h"

#include "render/plan/DrawSorter.h"
#include "render/plan/SpatialIndex.h"

#include <algorithm>

namespace standee {

bool sortsFromCamera(SortMode mode) {
    return mode == SortMode::Depth || mode == SortMode::Ground;
}

Pass passOf(const Sprite& sprite, bool inSortGroup, SortMode layerSort) {
    if (sprite.onTop)
        return Pass::Top;
    return sprite.blend == Blend::Cutout && sortsFromCamera(layerSort) && !inSortGroup ? Pass::Solid : Pass::Sorted;
}

Pass passOf(const Mesh& mesh) {
    return mesh.material.alphaMode == AlphaMode::Translucent ? Pass::Sorted : Pass::Solid;
}

Vec3 sortDirection(SortMode mode, const View& view) {
    if (mode == SortMode::Depth)
        return -view.back;
    if (mode == SortMode::Ground) {
        const Vec3 level(-view.back.x, 0, -view.back.z);
        return glm::length(level) < 1e-4 ? view.up : level / glm::length(level);
    }
    return {0, mode == SortMode::Y ? 1 : 0, 0};
}

int64_t sortDistance(const Stage& stage, const Item& item, const Vec3& direction, const View& view, double time) {
    return distanceSteps(glm::dot(sortPointOf(stage, item, view, time), direction) - item.sortOffset);
}

Plan planView(const Stage& stage, const View& view, const PlanOptions& options) {
    Plan plan{.view = view, .time = options.time};
    if (view.isEmpty())
        return plan;
    const auto sides = view.sides();
    SlotSet shown;
    shown.reset(stage.slotCount());
    stage.index().mark({std::span(sides).first(options.all ? 0 : sides.size()), view.camera.cullingMask}, shown);
    if (options.skips)
        shown.forEach([&](Slot slot) {
            if (options.skips(slot))
                shown.erase(slot);
        });
    plan.draws = stage.sorter().sort(stage, view, options.time, shown);
    return plan;
}

std::vector<size_t> drawsOf(const Stage& stage, const Plan& plan, std::span<const Slot> slots) {
    const LayerRules rules(stage.scene().header(), plan.view);
    const auto keyOf = [&](Draw draw) { return sortKeyOf(stage, draw, rules, plan.view, plan.time); };
    const auto bisect = [&](Slot slot, std::vector<size_t>& found) {
        const size_t before = found.size();
        for (const Pass pass : {Pass::Solid, Pass::Sorted, Pass::Top}) {
            const Draw wanted{slot, pass};
            const auto place = std::ranges::partition_point(
                plan.draws, [&, key = keyOf(wanted)](Draw draw) { return keyOf(draw) < key; });
            if (place != plan.draws.end() && *place == wanted)
                found.push_back(static_cast<size_t>(place - plan.draws.begin()));
        }
        return found.size() > before;
    };
    std::vector<size_t> found;
    // A short plan is quicker to read through. One that has been rearranged, or lacks a slot, must be.
    constexpr size_t costOfBisection = 2000;
    if (plan.draws.size() > slots.size() * costOfBisection &&
        std::ranges::all_of(slots, [&](Slot slot) { return bisect(slot, found); })) {
        std::ranges::sort(found);
        return found;
    }
    found.clear();
    SlotSet wanted;
    wanted.reset(stage.slotCount());
    for (const Slot slot : slots)
        wanted.insert(slot);
    for (size_t index = 0; index < plan.draws.size(); ++index)
        if (wanted.contains(plan.draws[index].slot))
            found.push_back(index);
    return found;
}

View viewOf(const Stage& stage, Slot camera) {
    return {*stage.scene()[camera].as<Camera>(), stage.placement(camera), stage.frameSize()};
}

std::vector<Slot> frameStage(Stage& stage, const FrameRequest& request) {
    const Header& header = stage.scene().header();
    std::vector<Slot> cameras = request.camera == noSlot ? stage.scene().cameras() : std::vector{request.camera};
    std::erase_if(cameras, [&stage](Slot camera) { return !stage[camera].visible; });

    CameraOrbit orbit;
    if ((request.orbit != 0 || request.elevation != 0) && !cameras.empty())
        orbit = {cameras.front(), request.orbit, request.around.value_or(header.orbit.around), request.elevation};
    stage.setFraming(request.size.value_or(header.resolution), orbit);
    return cameras;
}

FramePlan planFrame(Stage& stage, const FrameRequest& request) {
    const std::vector<Slot> cameras = frameStage(stage, request);
    FramePlan frame{.size = stage.frameSize()};
    for (const Slot camera : cameras) {
        frame.cameras.push_back(planView(stage, viewOf(stage, camera), request.options));
        frame.cameras.back().camera = camera;
    }
    return frame;
}

} // namespace standee
