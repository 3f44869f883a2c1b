#include "document/BackgroundJob.h"

#include "platform/Availability.h"

namespace ringside {

BackgroundJob::~BackgroundJob() {
    cancel();
    m_threads.clear();
}

void BackgroundJob::start(std::function<void(const Context&)> work) {
    cancel();
    const int number = m_current;
    const auto post = [this, number](std::function<void()> call) {
        const auto callIfCurrent = [this, number, call = std::move(call)] {
            if (number == m_current)
                call();
        };
        QMetaObject::invokeMethod(this, callIfCurrent, Qt::QueuedConnection);
    };
    m_threads[number] =
        std::jthread([this, number, post, work = std::move(work)](const std::stop_token& stop) {
            std::optional<JobError> problem;
            try {
                work({stop, post});
            } catch (const Cancelled&) {
                problem.reset();
            } catch (const SandboxUnavailable& error) {
                problem = {error.message(), true};
            } catch (const std::exception& error) {
                problem = {QString::fromUtf8(error.what())};
            }
            QMetaObject::invokeMethod(
                this, [this, number, problem] { finish(number, problem); }, Qt::QueuedConnection);
        });
}

void BackgroundJob::cancel() {
    if (const auto running = m_threads.find(m_current++); running != m_threads.end())
        running->second.request_stop();
}

void BackgroundJob::finish(int number, const std::optional<JobError>& problem) {
    m_threads.erase(number);
    if (number != m_current)
        return;
    emit ended();
    if (problem)
        emit failed(*problem);
}

} // namespace ringside
