#pragma once

#include "app/document/Document.h"
#include "core/base/Diagnostic.h"
#include "render/check/Audit.h"

#include <QThreadPool>

#include <atomic>

namespace standee {

/// What `standee validate` and `standee audit` would say of a scene.
struct CheckReport {
    Diagnostics diagnostics;
    std::vector<Finding> findings;
};

/// Checks a copy of the scene on another thread. Its callbacks come on the interface's.
class Auditor : public QObject {
public:
    Auditor() { m_thread.setMaxThreadCount(1); }
    ~Auditor() override { cancel(); }

    /// Cancels what was running.
    void start(const Document& document);
    /// Returns at once, and nothing more is heard of that run.
    void cancel();
    bool isRunning() const { return m_cancelled != nullptr; }

    std::function<void(double)> onProgress;
    std::function<void(CheckReport)> onFinished;

private:
    /// Of the run whose results are wanted.
    std::shared_ptr<std::atomic<bool>> m_cancelled;
    QThreadPool m_thread;
};

} // namespace standee
