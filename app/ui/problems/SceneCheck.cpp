#include "app/ui/problems/SceneCheck.h"

#include "app/import/AssetCheck.h"
#include "core/format/SceneWriter.h"

namespace standee {

void Auditor::start(const Document& document) {
    cancel();
    const auto cancelled = m_cancelled = std::make_shared<std::atomic<bool>>(false);
    const auto deliver = [this, cancelled](const std::function<void()>& news) {
        const auto unlessCancelled = [cancelled, news] {
            if (!*cancelled)
                news();
        };
        QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
    };
    const auto copy = std::make_shared<SceneWithAssets>(document.scene(), document.assets());
    m_thread.start([this, cancelled, deliver, copy, folder = document.assetFolder()] {
        if (*cancelled)
            return;
        const auto progress = [&](double part) {
            deliver([this, part] { onProgress(part); });
            return !*cancelled;
        };
        CheckReport report;
        try {
            report.diagnostics = checkAssets(readScene(sceneText(copy->scene)), folder, copy->assets, Severity::Error);
            Stage stage(copy->scene, copy->assets);
            // There are none only after a cancel, when nothing is delivered.
            if (auto findings = audit(stage, {.orbit = copy->scene.header().orbit, .progress = progress}))
                report.findings = std::move(*findings);
        } catch (const std::exception& error) {
            report.diagnostics.push_back({Severity::Error, {}, Text::verbatim(error.what())});
        }
        deliver([this, report] {
            m_cancelled.reset();
            onFinished(report);
        });
    });
}

void Auditor::cancel() {
    if (const auto running = std::exchange(m_cancelled, nullptr))
        *running = true;
}

} // namespace standee
