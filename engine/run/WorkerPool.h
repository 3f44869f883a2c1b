#pragma once

#include "match/MatchExecutor.h"
#include "run/MatchQueue.h"

#include <condition_variable>
#include <functional>
#include <set>
#include <thread>

namespace ringside {

/// Plays tables on worker threads. Each batch is offered to the player whole, and what it leaves is shared
/// out one table at a time, oldest first.
class WorkerPool : public MatchQueue {
public:
    WorkerPool(const MatchExecutor& player, int jobs);
    Q_DISABLE_COPY_MOVE(WorkerPool)
    /// Abandons the matches in progress.
    ~WorkerPool() override;

    std::size_t lookAhead() const override { return m_maxHeld + m_batchSize; }
    void offer(const std::deque<ScheduledMatch>& pending) override;
    bool waitForOldest(std::chrono::milliseconds timeout, const std::stop_token& stop) override;
    std::vector<MatchRecord> take(std::size_t max) override;

private:
    struct Batch {
        std::vector<ScheduledMatch> tables;
        MatchExecutor::Records records;
        std::map<std::size_t, std::exception_ptr> failures;
        std::size_t taken = 0;
    };
    struct Task {
        int match = 0;
        Batch* batch = nullptr;
        /// Nothing for the whole batch.
        std::optional<std::size_t> table;

        bool operator<(const Task& other) const { return match < other.match; }
    };

    bool isOldestReady() const;
    void work(const std::stop_token& stop);
    void carryOut(const Task& task, std::unique_lock<std::mutex>& lock, const std::stop_token& stop);

    const MatchExecutor& m_player;
    std::size_t m_batchSize;
    std::size_t m_maxHeld;
    std::size_t m_held = 0;
    std::mutex m_mutex;
    std::condition_variable_any m_submitted;
    std::condition_variable_any m_finished;
    std::deque<Batch> m_batches;
    std::set<Task> m_tasks;
    std::vector<std::jthread> m_threads;
};

/// Plays `count` tables that do not depend on one another, and gives their records in order, on this thread.
/// Their numbers must rise by one.
void playMatches(const MatchExecutor& player, int jobs, qint64 count,
                 const std::function<ScheduledMatch()>& nextMatch,
                 const std::function<void(MatchRecord&)>& onRecord, const std::stop_token& stop);

} // namespace ringside
