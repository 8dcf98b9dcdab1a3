#include "app/ui/problems/SceneCheck.h"

#include "app/base/Tr.h"
#include "app/document/GameDataQueries.h"
#include "app/import/SceneCheck.h"
#include "app/play/PlayedLevel.h"
#include "app/play/TriggerNotice.h"
#include "core/format/ProjectFile.h"

namespace standee {
namespace {

/// The triggers that lead the player into a level which cannot be played, each with the cause.
std::vector<std::pair<NodeId, Text>> deadDoorsOf(const Document& document) {
    const BakedScene& scene = document.scene();
    std::vector<std::pair<NodeId, Text>> doors;
    if (scene.header().player.node == 0 || document.projectFile().empty())
        return doors;
    const auto findLevel = openLevelsOf(document);
    const std::string ownLevel = levelName(document.file());
    for (const Slot slot : scene.documentOrder()) {
        const auto* shape = scene[slot].as<CollisionShape>();
        if (!shape || shape->role != ShapeRole::Trigger)
            continue;
        const std::optional<NodeReference> destination = destinationOf(scene, scene[slot], ownLevel);
        if (!destination)
            continue;
        if (const Result<const SceneTree*> level = findLevel(destination->level); level && *level)
            if (const Text why = whyUnplayable(**level); !why.empty())
                doors.emplace_back(
                    scene[slot].id,
                    toText(Tr::tr("Play cannot go to the level %1: %2.").arg(toQt(destination->level), toQt(why))));
    }
    return doors;
}

} // namespace

std::function<Result<CheckReport>(TaskContext&)> sceneCheck(const Document& document) {
    const auto copy = std::make_shared<PreparedScene>(document.prepared());
    const FieldFaults faults = checkFields(document.scene(), openLevelsOf(document));
    return [copy, faults, deadDoors = deadDoorsOf(document)](TaskContext& task) {
        const auto progress = [&task](double done) {
            task.reportProgress({.done = done});
            return !task.isCancelled();
        };
        CheckReport report;
        for (const FieldFault& fault : faults) {
            report.diagnostics.push_back({Severity::Error, {}, fault.cause});
            report.faultyNodes.push_back(fault.node);
        }
        for (const std::pair<NodeId, Text>& door : deadDoors) {
            report.diagnostics.push_back({Severity::Warning, {}, door.second});
            report.faultyNodes.push_back(door.first);
        }
        std::ranges::move(checkScene(*copy), std::back_inserter(report.diagnostics));
        Stage stage(copy->baked(), copy->assets());
        // The audit returns nothing only when it is cancelled, and the report is then never delivered.
        if (auto findings = audit(stage, {.orbit = copy->baked().header().orbit, .progress = progress}))
            report.findings = std::move(*findings);
        return report;
    };
}

} // namespace standee
