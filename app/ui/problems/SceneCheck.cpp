#include "app/ui/problems/SceneCheck.h"

#include "app/import/SceneCheck.h"

namespace standee {

std::function<Result<CheckReport>(TaskContext&)> sceneCheck(const Document& document) {
    const auto copy = std::make_shared<PreparedScene>(document.prepared());
    return [copy](TaskContext& task) {
        const auto progress = [&task](double done) {
            task.reportProgress({.done = done});
            return !task.isCancelled();
        };
        CheckReport report;
        report.diagnostics = checkScene(*copy);
        Stage stage(copy->baked(), copy->assets());
        // The audit returns nothing only when it is cancelled, and the report is then never delivered.
        if (auto findings = audit(stage, {.orbit = copy->baked().header().orbit, .progress = progress}))
            report.findings = std::move(*findings);
        return report;
    };
}

} // namespace standee
