#pragma once

#include <QObject>

#include <functional>
#include <map>
#include <thread>

namespace ringside {

/// Why background work failed.
struct JobError {
    QString message;
    bool isMissingSandbox = false;
};

/// Runs one piece of work at a time off the GUI thread. Starting another stops the one before, and drops
/// whatever that still has to say.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    struct Context {
        std::stop_token stop;
        /// Queues a call for the GUI thread. Any thread may use it.
        std::function<void(std::function<void()>)> post;
    };

    using QObject::QObject;
    /// Stops the work and waits for it.
    ~BackgroundJob() override;

    void start(std::function<void(const Context&)> work);
    void cancel();
    bool isRunning() const { return m_threads.contains(m_current); }

signals:
    /// Not after cancel().
    void ended();
    /// Follows ended().
    void failed(const ringside::JobError& problem);

private:
    void finish(int number, const std::optional<JobError>& problem);

    std::map<int, std::jthread> m_threads;
    int m_current = 0;
};

} // namespace ringside
