#include "runner/cluster/Task.h"

#include "core/Text.h"
#include "entrants/Check.h"
#include "play/Driver.h"
#include "runner/WorkerPool.h"
#include "runner/cluster/WorkFolder.h"
#include "store/TournamentFile.h"

namespace ringside::cluster {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

/// Slurm ends a task by signalling all its processes, so a bot may die of that before the task hears of it.
/// Nothing that could be such a death is believed until this much later.
constexpr auto suspense = 1s;

void outliveSuspense(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, suspense, [] { return false; });
    if (stop.stop_requested())
        throw Cancelled();
}

bool mayStemFromSignal(const MatchRecord& record) {
    return std::ranges::any_of(record.attempts, [](const Attempt& attempt) {
        return !attempt.exchange.empty() || std::ranges::any_of(attempt.notes, [](const SeatNote& note) {
            return note.verdict != Verdict::Ok;
        });
    });
}

class Task {
public:
    Task(const WorkFolder& folder, Machine machine, std::stop_token stop)
        : m_folder(folder),
          m_machine(std::move(machine)),
          m_stop(std::move(stop)),
          m_setup(TournamentFile(folder.setupPath(), TournamentFile::Access::Read).load()) {}

    void play(std::span<const Table> tables) {
        std::vector<Entrant> entrants = m_setup.entrants();
        for (Entrant& entrant : entrants)
            entrant.isBuilt = false;
        for (const Table& table : tables) {
            for (const EntrantId entrant : table.entrants)
                entrants.at(entrant).isBuilt = true;
        }
        const Driver driver(m_setup.rules(), m_setup.entrants(),
                            buildEntrants(entrants, m_setup.rules(), m_machine, m_stop), m_machine);
        auto next = tables.begin();
        playTables(
            driver, m_machine.jobs, std::ssize(tables), [&] { return *next++; },
            [this](MatchRecord& record) { keep(std::move(record)); }, m_stop);
    }

    void handInAll() {
        if (std::ranges::any_of(m_records, mayStemFromSignal))
            outliveSuspense(m_stop);
        m_ripe = m_records.size();
        handInRipe();
    }

private:
    void keep(MatchRecord record) {
        m_records.push_back(std::move(record));
        if (steady_clock::now() - m_ripeningSince < 2 * suspense || m_stop.stop_requested())
            return;
        handInRipe();
        m_ripe = m_records.size();
        m_ripeningSince = steady_clock::now();
    }

    void handInRipe() {
        if (m_ripe > 0)
            m_folder.writeRecords(std::span(m_records).first(m_ripe));
        m_records.erase(m_records.begin(),
                        m_records.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_ripe, 0)));
    }

    const WorkFolder& m_folder;
    Machine m_machine;
    std::stop_token m_stop;
    Tournament m_setup;
    std::vector<MatchRecord> m_records;
    /// Those that were there at `m_ripeningSince`.
    std::size_t m_ripe = 0;
    steady_clock::time_point m_ripeningSince = steady_clock::now();
};

} // namespace

void runTask(const QString& folder, const QString& jobName, int piece, const Machine& machine,
             const std::stop_token& stop) {
    const WorkFolder work(folder);
    const std::optional<Batch> batch = work.batch();
    if (!batch)
        throw Error(Text::tr("%1 holds no work that this Ringside can read. The nodes must share that "
                             "folder, and run the same version.")
                        .arg(folder));
    const qint64 start = batch->first() + qint64{piece} * batch->pieceSize;
    const qint64 end = std::min<qint64>(start + batch->pieceSize, batch->last() + 1);
    qint64 next = std::max<qint64>(start, work.stored() + 1);
    for (const auto& [first, last] : work.spans())
        next = first <= next ? std::max<qint64>(next, last + 1) : next;
    if (batch->jobName != jobName || next >= end)
        return;
    std::optional<Task> task;
    try {
        task.emplace(work, machine, stop);
        task->play(std::span(batch->tables).subspan(next - batch->first(), end - next));
        task->handInAll();
    } catch (const Error& error) {
        outliveSuspense(stop);
        if (task)
            task->handInAll();
        work.writeFailure(piece, error.message());
        throw;
    }
}

} // namespace ringside::cluster
