#include "core/Parallel.h"

#include "core/Error.h"

#include <QThread>

#include <atomic>
#include <thread>
#include <vector>

namespace ringside {

int defaultJobs() {
    return QThread::idealThreadCount();
}

void forEachInParallel(int count, int jobs, const std::stop_token& stop,
                       const std::function<void(int index, const std::stop_token& stop)>& work) {
    std::stop_source abort;
    const std::stop_callback forwardStop(stop, [&] { abort.request_stop(); });
    std::atomic<int> next = 0;
    std::exception_ptr failure;
    const auto takeWork = [&] {
        try {
            for (int index = next++; index < count && !abort.stop_requested(); index = next++)
                work(index, abort.get_token());
        } catch (...) {
            if (abort.request_stop())
                failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> threads(std::min(jobs, count));
        for (std::jthread& thread : threads)
            thread = std::jthread(takeWork);
    }
    if (failure)
        std::rethrow_exception(failure);
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace ringside
