#include "app/base/BackgroundTask.h"
#include "app/tests/window/Window.h"

#include <QSemaphore>
#include <thread>

namespace standee::test {
namespace {

using BackgroundTasks = Window;

TEST_F(BackgroundTasks, ProgressAndTheResultArriveOnTheGuiThread) {
    const auto gui = std::this_thread::get_id();
    const auto proceed = std::make_shared<QSemaphore>();
    BackgroundTask task;
    task.onProgress = [&](const TaskProgress& progress) {
        EXPECT_EQ(std::this_thread::get_id(), gui);
        EXPECT_EQ(progress.done, 0.5);
        proceed->release();
    };
    std::thread::id worker = gui;
    const auto work = [proceed](TaskContext& context) {
        context.reportProgress({.done = 0.5});
        proceed->acquire();
        return std::this_thread::get_id();
    };
    task.start<std::thread::id>(work, [&](const Result<std::thread::id>& result) {
        EXPECT_EQ(std::this_thread::get_id(), gui);
        worker = *result;
    });
    waitFor([&] { return !task.isRunning(); });
    EXPECT_NE(worker, gui);
}

TEST_F(BackgroundTasks, AnExceptionBecomesTheErrorAndIsDeliveredOnce) {
    BackgroundTask task;
    std::vector<std::string> errors;
    task.start<int>([](TaskContext&) -> int { throw std::runtime_error("no memory"); },
                    [&](const Result<int>& result) { errors.push_back(result.error().str()); });
    ASSERT_TRUE(task.finishWithin(std::chrono::minutes(1)));
    // The next work begins only after the first has queued its own delivery.
    task.start<int>([](TaskContext&) { return 0; }, [](const Result<int>&) {});
    waitFor([&] { return !task.isRunning(); });
    EXPECT_EQ(errors, std::vector<std::string>{"no memory"});
}

TEST_F(BackgroundTasks, DestroyingATaskCancelsItWithoutWaitingOrCallingBack) {
    struct Signals {
        QSemaphore begun, proceed;
        std::atomic<bool> sawCancel = false;
    };
    const auto state = std::make_shared<Signals>();
    int calls = 0;
    {
        BackgroundTask task;
        task.onProgress = [&](const TaskProgress&) { ++calls; };
        task.start<int>(
            [state](TaskContext& context) {
                context.reportProgress({});
                state->begun.release();
                state->proceed.acquire();
                state->sawCancel = context.isCancelled();
                return 1;
            },
            [&](const Result<int>&) { ++calls; });
        state->begun.acquire();
    }
    state->proceed.release();
    waitFor([&] { return state.use_count() == 1; });
    QCoreApplication::processEvents();
    EXPECT_TRUE(state->sawCancel);
    EXPECT_EQ(calls, 0);
}

TEST_F(BackgroundTasks, RestartingDeliversOnlyTheLatestResult) {
    BackgroundTask task;
    std::vector<int> results;
    for (int number = 1; number <= 20; ++number)
        task.start<int>([number](TaskContext&) { return number; },
                        [&](const Result<int>& result) { results.push_back(*result); });
    waitFor([&] { return !task.isRunning(); });
    EXPECT_EQ(results, std::vector{20});
}

} // namespace
} // namespace standee::test
