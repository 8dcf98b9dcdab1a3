#include "app/ui/problems/Auditor.h"

#include "app/cli/Command.h"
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
    m_thread.start([this, cancelled, deliver, copy, file = toQt(document.assetFolder() / "scene")] {
        if (*cancelled)
            return;
        Checkup checkup{checkAssets(readScene(sceneText(copy->scene)), file, copy->assets, Severity::Error)};
        const auto progress = [&](double part) {
            deliver([this, part] { onProgress(part); });
            return !*cancelled;
        };
        Stage stage(copy->scene, copy->assets);
        auto findings = audit(stage, {.orbit = copy->scene.header().orbit, .progress = progress});
        if (!findings)
            return;
        checkup.findings = std::move(*findings);
        deliver([this, checkup] {
            m_cancelled.reset();
            onFinished(checkup);
        });
    });
}

void Auditor::cancel() {
    if (const auto running = std::exchange(m_cancelled, nullptr))
        *running = true;
}

} // namespace standee
