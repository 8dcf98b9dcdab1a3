#include "app/base/BackgroundTask.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>
#include <utility>

namespace standee {
namespace {

/// Not a std::exception, so that the work's own error handling lets it pass.
struct TaskCancelled {};

/// Separate from Qt's global pool, on which the GUI thread waits when it scales an image.
QThreadPool& taskPool() {
    static QThreadPool pool;
    static std::once_flag configured;
    std::call_once(configured, [] {
        // More than there are cores, so that a short task never queues behind long ones.
        pool.setMaxThreadCount(64);
        qAddPostRoutine([] { pool.waitForDone(); });
    });
    return pool;
}

} // namespace

void TaskContext::throwIfCancelled() const {
    if (isCancelled())
        throw TaskCancelled{};
}

/// The state of one start(), shared by the task and the worker thread.
class BackgroundTask::Run : public TaskContext, public std::enable_shared_from_this<Run> {
public:
    explicit Run(BackgroundTask& task) : m_task(task) {}

    std::stop_token stopToken() const override { return stop.get_token(); }

    void reportProgress(TaskProgress progress) override {
        const std::scoped_lock locked(m_progressMutex);
        m_progress = std::move(progress);
        if (!std::exchange(m_isProgressPosted, true))
            post([this](BackgroundTask& task) { task.onProgress(takeProgress()); });
    }

    /// Calls `call` on the GUI thread, unless the run has been stopped by then. A task stops its run before it dies.
    void post(const std::function<void(BackgroundTask&)>& call) {
        const auto unlessStopped = [run = shared_from_this(), call] {
            if (!run->isCancelled())
                call(run->m_task);
        };
        QMetaObject::invokeMethod(qApp, unlessStopped, Qt::QueuedConnection);
    }

    std::stop_source stop;
    QSemaphore ended;

private:
    TaskProgress takeProgress() {
        const std::scoped_lock locked(m_progressMutex);
        m_isProgressPosted = false;
        return m_progress;
    }

    BackgroundTask& m_task;
    std::mutex m_progressMutex;
    TaskProgress m_progress;
    bool m_isProgressPosted = false;
};

void BackgroundTask::launch(std::function<void(TaskContext&)> work, std::function<void()> deliver) {
    cancel();
    m_run = std::make_shared<Run>(*this);
    m_deliver = std::move(deliver);
    taskPool().start([run = m_run, mutex = m_workMutex, work = std::move(work)] {
        const std::scoped_lock locked(*mutex);
        try {
            run->throwIfCancelled();
            work(*run);
        } catch (const TaskCancelled&) {
            return;
        }
        run->ended.release();
        run->post(&BackgroundTask::finish);
    });
}

void BackgroundTask::cancel() {
    if (const auto run = std::exchange(m_run, nullptr))
        run->stop.request_stop();
    m_deliver = nullptr;
}

bool BackgroundTask::finishWithin(std::chrono::milliseconds timeout) {
    if (!m_run || !m_run->ended.tryAcquire(1, static_cast<int>(timeout.count())))
        return false;
    finish();
    return true;
}

void BackgroundTask::finish() {
    const auto deliver = std::exchange(m_deliver, nullptr);
    // Drops the calls that are still queued for this run.
    cancel();
    deliver();
}

} // namespace standee
