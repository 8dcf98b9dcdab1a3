#include "app/ui/problems/SceneCheck.h"

#include "app/import/AssetCheck.h"
#include "core/format/SceneWriter.h"

namespace standee {

std::function<Result<CheckReport>(TaskContext&)> sceneCheck(const Document& document) {
    const auto copy = std::make_shared<SceneWithAssets>(document.scene(), document.assets());
    return [copy, folder = document.assetFolder()](TaskContext& task) {
        const auto progress = [&task](double done) {
            task.reportProgress({.done = done});
            return !task.isCancelled();
        };
        CheckReport report;
        report.diagnostics = checkAssets(readScene(sceneText(copy->scene)), folder, copy->assets, Severity::Error);
        Stage stage(copy->scene, copy->assets);
        // The audit returns nothing only when it is cancelled, and the report is then never delivered.
        if (auto findings = audit(stage, {.orbit = copy->scene.header().orbit, .progress = progress}))
            report.findings = std::move(*findings);
        return report;
    };
}

} // namespace standee
