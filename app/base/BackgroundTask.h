#pragma once

#include "core/base/Result.h"

#include <chrono>
#include <functional>
#include <mutex>
#include <stop_token>

namespace standee {

struct TaskProgress {
    /// In any unit, from 0 to `total`.
    double done = 0;
    double total = 1;
    /// What is being worked on. May be empty.
    Text step;
};

/// What the work of a BackgroundTask can do from its own thread.
class TaskContext {
public:
    virtual ~TaskContext() = default;

    virtual std::stop_token stopToken() const = 0;
    /// Cheap to call often: reports that the window has not yet shown are replaced by the latest.
    virtual void reportProgress(TaskProgress progress) = 0;

    bool isCancelled() const { return stopToken().stop_requested(); }
    /// Ends the work if it is cancelled, for code that has no other way to return early.
    void throwIfCancelled() const;
};

/// Runs work on another thread, and delivers its progress and result on the GUI thread, where all members are called.
///
/// Cancelling or destroying a task never blocks, and no callback comes afterwards. The work may still be running then,
/// so it must own all that it reads: capture copies, never `this`. The application waits for it before it exits.
class BackgroundTask {
public:
    BackgroundTask() = default;
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    ~BackgroundTask() { cancel(); }

    /// Cancels the previous work, and begins when that has ended. An exception from `work` becomes the result's error.
    /// `onFinished` may restart or destroy the task.
    template <class T>
    void start(std::function<Result<T>(TaskContext&)> work, std::function<void(Result<T>)> onFinished) {
        const auto result = std::make_shared<Result<T>>(Text());
        launch(
            [result, work = std::move(work)](TaskContext& context) {
                try {
                    *result = work(context);
                } catch (const std::exception& error) {
                    *result = Text::verbatim(error.what());
                }
            },
            [result, onFinished = std::move(onFinished)] { onFinished(std::move(*result)); });
    }

    void cancel();
    /// True until the result is delivered or the task is cancelled.
    bool isRunning() const { return m_run != nullptr; }
    /// Blocks for at most `timeout`. If the work ends by then, delivers its result at once and returns true.
    bool finishWithin(std::chrono::milliseconds timeout);

    std::function<void(const TaskProgress&)> onProgress = [](const TaskProgress&) {};

private:
    class Run;

    void launch(std::function<void(TaskContext&)> work, std::function<void()> deliver);
    void finish();

    std::shared_ptr<Run> m_run;
    std::function<void()> m_deliver;
    /// Locked while work runs, so that restarting quickly does not pile up cancelled work on every core.
    std::shared_ptr<std::mutex> m_workMutex = std::make_shared<std::mutex>();
};

} // namespace standee
