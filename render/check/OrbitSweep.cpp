#include "render/check/EdgeOn.h"
#include "render/check/Sweep.h"

namespace standee {
namespace {

/// The camera that ought to see a node: the one among its ancestors, or else the first.
const Plan& cameraFor(const Stage& stage, const FramePlan& frame, Slot slot) {
    const auto carrier = std::ranges::find_if(
        frame.cameras, [&](const Plan& plan) { return stage.scene().isWithin(slot, plan.camera); });
    return carrier == frame.cameras.end() ? frame.cameras.front() : *carrier;
}

void findUnseen(const Stage& stage, const FramePlan& frame, double orbit, Occurrences& occurrences) {
    LayerMask seen = 0;
    for (const Plan& plan : frame.cameras)
        seen |= plan.view.camera.cullingMask;
    for (const Slot slot : stage.sequence()) {
        const Item& item = stage[slot];
        if (!item.visible || (seen & layerBit(item.layer)) != 0)
            continue;
        Occurrence occurrence{FindingKind::Unseen, slot, noSlot, orbit};
        if (!frame.cameras.empty()) {
            const Plan& plan = cameraFor(stage, frame, slot);
            occurrence.pixels = isInView(stage, slot, plan.view, 0) ? pixelsFaceOn(stage, slot, plan.view) : 0;
            occurrence.fix = {FixKind::AddLayer, stage.scene()[plan.camera].id, static_cast<double>(item.layer)};
        }
        occurrences.add(occurrence);
    }
}

} // namespace

std::vector<double> anglesOf(const OrbitRange& orbit, double step) {
    const double span = std::clamp(orbit.to - orbit.from, -360., 360.);
    // Two sprites swap twice in a turn, and frames that are half a turn apart could miss both swaps.
    step = std::min(step, 90.);
    std::vector<double> angles;
    for (int index = 0; index * step < std::abs(span) - 1e-9; ++index)
        angles.push_back(orbit.from + std::copysign(index * step, span));
    angles.push_back(orbit.from + span);
    return angles;
}

bool sweep(Stage& stage, const SweepOptions& options, Occurrences& occurrences) {
    const std::vector<double>& angles = options.angles;
    const FramePlan first = planFrame(stage, {.orbit = angles.front(), .around = options.around});
    findUnseen(stage, first, angles.front(), occurrences);
    if (first.cameras.empty())
        return true;

    const Slot turning = first.cameras.front().camera;
    const SetOrbit setOrbit = [&](double orbit) { stage.setFraming(first.size, {turning, orbit, options.around}); };
    const std::array checks{makeClippingCheck(stage), makeEdgeOnCheck(stage), makeCoveredCheck(stage)};
    std::map<Slot, SweepFrame> lastFrames;
    for (size_t index = 0; index < angles.size(); ++index) {
        if (options.progress && !options.progress(static_cast<double>(index) / static_cast<double>(angles.size())))
            return false;
        for (const Plan& camera : first.cameras) {
            if (index > 0 && !stage.scene().isWithin(camera.camera, turning))
                continue;
            setOrbit(angles[index]);
            Plan plan = planView(stage, viewOf(stage, camera.camera));
            plan.camera = camera.camera;
            if (options.onPlan)
                options.onPlan(plan, angles[index]);
            SweepFrame frame(stage, std::move(plan), angles[index]);
            for (const auto& check : checks)
                check->examine(frame);
            findZFights(stage, frame, occurrences);
            if (index > 0)
                findSortPops(stage, setOrbit, lastFrames.at(camera.camera), frame, occurrences);
            lastFrames.insert_or_assign(camera.camera, std::move(frame));
        }
    }
    for (const auto& check : checks)
        check->report(occurrences);
    return true;
}

} // namespace standee
