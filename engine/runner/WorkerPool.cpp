#include "runner/WorkerPool.h"

#include "core/Error.h"

namespace ringside {

WorkerPool::WorkerPool(const TablePlayer& player, int jobs) : m_player(player), m_threads(jobs) {
    for (std::jthread& thread : m_threads)
        thread = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

WorkerPool::~WorkerPool() {
    // All at once, so that they do not end one after another.
    for (std::jthread& thread : m_threads)
        thread.request_stop();
}

void WorkerPool::submit(std::vector<Table> tables) {
    const std::lock_guard lock(m_mutex);
    Batch& batch = m_batches.emplace_back();
    batch.tables = std::move(tables);
    m_unstarted.push_back(&batch);
    m_submitted.notify_one();
}

bool WorkerPool::waitForOldest(std::chrono::milliseconds patience, const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    const bool isDone =
        m_finished.wait_for(lock, stop, patience, [this] { return m_batches.front().isDone; });
    if (stop.stop_requested())
        throw Cancelled();
    return isDone;
}

std::vector<MatchRecord> WorkerPool::take(std::size_t most) {
    const std::lock_guard lock(m_mutex);
    std::vector<MatchRecord> records;
    while (records.size() < most && !m_batches.empty() && m_batches.front().isDone) {
        Batch& batch = m_batches.front();
        if (batch.failure && records.empty())
            std::rethrow_exception(batch.failure);
        if (batch.failure)
            break;
        records.push_back(std::move(batch.records[batch.taken++]));
        if (batch.taken == batch.records.size())
            m_batches.pop_front();
    }
    return records;
}

void WorkerPool::work(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_submitted.wait(lock, stop, [this] { return !m_unstarted.empty(); }) && !stop.stop_requested()) {
        Batch& batch = *m_unstarted.front();
        m_unstarted.pop_front();
        lock.unlock();
        try {
            batch.records = m_player.play(batch.tables, stop);
        } catch (...) {
            batch.failure = std::current_exception();
        }
        lock.lock();
        batch.isDone = true;
        m_finished.notify_one();
    }
}

} // namespace ringside
