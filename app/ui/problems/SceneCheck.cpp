#include "app/ui/problems/SceneCheck.h"

#include "app/document/GameDataQueries.h"
#include "app/import/SceneCheck.h"

namespace standee {

std::function<Result<CheckReport>(TaskContext&)> sceneCheck(const Document& document) {
    const auto copy = std::make_shared<PreparedScene>(document.prepared());
    const FieldFaults faults = checkFields(document.scene(), openLevelsOf(document));
    return [copy, faults](TaskContext& task) {
        const auto progress = [&task](double done) {
            task.reportProgress({.done = done});
            return !task.isCancelled();
        };
        CheckReport report;
        for (const FieldFault& fault : faults) {
            report.diagnostics.push_back({Severity::Error, {}, fault.cause});
            report.faultyNodes.push_back(fault.node);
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
