#include "run/WorkerPool.h"

#include "core/Error.h"

namespace ringside {
namespace {

/// How far the workers may run ahead of a slow match, whose result must be stored before theirs.
constexpr std::size_t tablesAheadPerWorker = 64;

} // namespace

WorkerPool::WorkerPool(const MatchExecutor& player, int jobs)
    : m_player(player),
      m_batchSize(player.batchSize()),
      m_maxHeld(std::max(tablesAheadPerWorker * jobs, m_batchSize * (jobs + 1))),
      m_threads(jobs) {
    for (std::jthread& thread : m_threads)
        thread = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

WorkerPool::~WorkerPool() {
    // All at once, so that they do not end one after another.
    for (std::jthread& thread : m_threads)
        thread.request_stop();
}

void WorkerPool::offer(const std::deque<ScheduledMatch>& pending) {
    while (m_held < std::min(pending.size(), m_maxHeld)) {
        const auto first = pending.begin() + static_cast<std::ptrdiff_t>(m_held);
        const std::size_t count = std::min(m_batchSize, pending.size() - m_held);
        Batch batch{{first, first + static_cast<std::ptrdiff_t>(count)},
                    MatchExecutor::Records(count == 1 ? 1 : 0)};
        m_held += count;
        const std::lock_guard lock(m_mutex);
        m_tasks.insert({first->slot.number, &m_batches.emplace_back(std::move(batch)),
                        count == 1 ? std::optional<std::size_t>(0) : std::nullopt});
        m_submitted.notify_one();
    }
}

bool WorkerPool::isOldestReady() const {
    if (m_batches.empty())
        return false;
    const Batch& batch = m_batches.front();
    return (!batch.records.empty() && batch.records[batch.taken]) || batch.failures.contains(batch.taken);
}

bool WorkerPool::waitForOldest(std::chrono::milliseconds timeout, const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    const bool isReady = m_finished.wait_for(lock, stop, timeout, [this] { return isOldestReady(); });
    if (stop.stop_requested())
        throw Cancelled();
    return isReady;
}

std::vector<MatchRecord> WorkerPool::take(std::size_t max) {
    const std::lock_guard lock(m_mutex);
    std::vector<MatchRecord> records;
    while (records.size() < max && isOldestReady()) {
        Batch& batch = m_batches.front();
        if (batch.failures.contains(batch.taken)) {
            if (records.empty())
                std::rethrow_exception(batch.failures[batch.taken]);
            break;
        }
        records.push_back(std::move(*batch.records[batch.taken++]));
        if (batch.taken == batch.tables.size())
            m_batches.pop_front();
    }
    m_held -= records.size();
    return records;
}

void WorkerPool::work(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_submitted.wait(lock, stop, [this] { return !m_tasks.empty(); }) && !stop.stop_requested()) {
        const Task task = m_tasks.extract(m_tasks.begin()).value();
        try {
            carryOut(task, lock, stop);
        } catch (...) {
            if (!lock.owns_lock())
                lock.lock();
            task.batch->failures[task.table.value_or(0)] = std::current_exception();
        }
        m_finished.notify_one();
    }
}

void WorkerPool::carryOut(const Task& task, std::unique_lock<std::mutex>& lock, const std::stop_token& stop) {
    Batch& batch = *task.batch;
    lock.unlock();
    if (task.table) {
        MatchRecord record = m_player.play(batch.tables[*task.table], stop);
        lock.lock();
        batch.records[*task.table] = std::move(record);
        return;
    }
    MatchExecutor::Records records = m_player.playBatch(batch.tables, stop);
    lock.lock();
    batch.records = std::move(records);
    for (std::size_t table = 0; table < batch.tables.size(); ++table) {
        if (!batch.records[table])
            m_tasks.insert({batch.tables[table].slot.number, &batch, table});
    }
    m_submitted.notify_all();
}

void playMatches(const MatchExecutor& player, int jobs, qint64 count,
                 const std::function<ScheduledMatch()>& nextMatch,
                 const std::function<void(MatchRecord&)>& onRecord, const std::stop_token& stop) {
    WorkerPool pool(player, jobs);
    for (std::deque<ScheduledMatch> pending; count > 0 || !pending.empty();) {
        for (; count > 0 && pending.size() < pool.lookAhead(); --count)
            pending.push_back(nextMatch());
        pool.offer(pending);
        pool.waitForOldest(std::chrono::seconds(1), stop);
        for (MatchRecord& record : pool.take(pending.size())) {
            pending.pop_front();
            onRecord(record);
        }
    }
}

} // namespace ringside
