#pragma once

#include "play/TablePlayer.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace ringside {

/// Plays batches of tables on worker threads, and hands their records back in the order they were given.
class WorkerPool {
public:
    WorkerPool(const TablePlayer& player, int jobs);
    Q_DISABLE_COPY_MOVE(WorkerPool)
    /// Abandons the matches in progress.
    ~WorkerPool();

    void submit(std::vector<Table> tables);
    /// Whether the oldest batch is done within `patience`. Throws Cancelled when `stop` is requested.
    bool waitForOldest(std::chrono::milliseconds patience, const std::stop_token& stop);
    /// Up to `most` of the oldest records that are ready. Throws what a worker threw, once its turn has come.
    std::vector<MatchRecord> take(std::size_t most);

private:
    struct Batch {
        std::vector<Table> tables;
        std::vector<MatchRecord> records;
        std::size_t taken = 0;
        std::exception_ptr failure;
        bool isDone = false;
    };

    void work(const std::stop_token& stop);

    const TablePlayer& m_player;
    std::mutex m_mutex;
    std::condition_variable_any m_submitted;
    std::condition_variable_any m_finished;
    std::deque<Batch> m_batches;
    std::deque<Batch*> m_unstarted;
    std::vector<std::jthread> m_threads;
};

} // namespace ringside
