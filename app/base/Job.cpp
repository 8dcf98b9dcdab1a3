#include "app/base/Job.h"

namespace standee {

Job::Job(std::function<Finish(const std::stop_token&)> work, QObject* parent) : QObject(parent) {
    std::packaged_task<Finish(const std::stop_token&)> task(std::move(work));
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
