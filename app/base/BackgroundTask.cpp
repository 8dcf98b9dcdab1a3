#include "app/base/BackgroundTask.h"

namespace standee {

Job::Job(std::function<Finish(const std::stop_token&)> work, Fail fail) {
    std::packaged_task<Finish(const std::stop_token&)> task(
        [work = std::move(work), fail = std::move(fail)](const std::stop_token& stop) -> Finish {
            try {
                return work(stop);
            } catch (const std::exception& error) {
                return [fail, cause = QString(error.what())] { fail(cause); };
            }
        });
    m_result = task.get_future();
    m_thread = std::jthread([this, task = std::move(task)](const std::stop_token& stop) mutable {
        task(stop);
        QMetaObject::invokeMethod(this, &Job::finish, Qt::QueuedConnection);
    });
}

bool Job::finishWithin(std::chrono::milliseconds patience) {
    if (m_result.wait_for(patience) != std::future_status::ready)
        return false;
    finish();
    return true;
}

void Job::finish() {
    if (m_result.valid())
        m_result.get()();
}

} // namespace standee
