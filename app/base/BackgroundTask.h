#pragma once

#include <QObject>

#include <functional>
#include <future>
#include <thread>

namespace standee {

/// Work on a thread of its own, whose result is used on the thread that started it. Destroying a job asks the work
/// to stop, waits for that, and drops the result.
class Job : public QObject {
public:
    /// May destroy the job.
    using Finish = std::function<void()>;

    /// Takes the cause, when the work throws, as for want of memory. It too may destroy the job.
    using Fail = std::function<void(const QString&)>;

    Job(std::function<Finish(const std::stop_token&)> work, Fail fail);

    /// Blocks for at most this long, and finishes at once if the work is done by then.
    bool finishWithin(std::chrono::milliseconds patience);

private:
    void finish();

    std::future<Finish> m_result;
    std::jthread m_thread;
};

} // namespace standee
