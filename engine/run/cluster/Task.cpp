#include "run/cluster/Task.h"

#include "core/Text.h"
#include "match/FailureKeeper.h"
#include "match/MatchRunner.h"
#include "run/WorkerPool.h"
#include "run/check/EntrantCheck.h"
#include "run/cluster/WorkFolder.h"
#include "store/TournamentFile.h"

namespace ringside::cluster {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

/// Slurm ends a task by signalling all its processes, so a bot may die of that before the task hears of it.
/// Nothing that could be such a death is believed until this much later.
constexpr auto signalDelay = 1s;

void waitOutSignalDelay(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, signalDelay, [] { return false; });
    if (stop.stop_requested())
        throw Cancelled();
}

bool mayStemFromSignal(const MatchRecord& record) {
    return !record.gameFailure.isEmpty() ||
           std::ranges::any_of(record.playthroughs, [](const Playthrough& playthrough) {
               return !playthrough.exchange.empty() ||
                      std::ranges::any_of(playthrough.notes,
                                          [](const SeatNote& note) { return note.verdict != Verdict::Ok; });
           });
}

class Task {
public:
    Task(const WorkFolder& folder, RunOptions runOptions, std::stop_token stop)
        : m_folder(folder),
          m_runOptions(std::move(runOptions)),
          m_stop(std::move(stop)),
          m_setup(TournamentFile(folder.setupPath(), TournamentFile::Access::Read).load()) {}

    void play(std::span<const ScheduledMatch> tables) {
        std::vector<Entrant> entrants = m_setup.entrants();
        for (Entrant& entrant : entrants)
            entrant.isBuilt = false;
        for (const ScheduledMatch& table : tables) {
            for (const EntrantId entrant : table.entrants)
                entrants.at(entrant).isBuilt = true;
        }
        m_runOptions.sparesMemory = true;
        const MatchRunner matchRunner(
            m_setup.rules(),
            participantsOf(m_setup.entrants(), buildEntrants(entrants, m_setup.rules(), m_runOptions, m_stop),
                           m_setup.rules()),
            m_runOptions);
        auto next = tables.begin();
        playMatches(
            FailureKeeper(matchRunner), m_runOptions.jobs, std::ssize(tables), [&] { return *next++; },
            [this](MatchRecord& record) { keep(std::move(record)); }, m_stop);
    }

    void writeAll() {
        if (std::ranges::any_of(m_records, mayStemFromSignal))
            waitOutSignalDelay(m_stop);
        m_confirmed = m_records.size();
        writeConfirmed();
    }

private:
    void keep(MatchRecord record) {
        m_records.push_back(std::move(record));
        if (steady_clock::now() - m_unconfirmedSince < 2 * signalDelay || m_stop.stop_requested())
            return;
        writeConfirmed();
        m_confirmed = m_records.size();
        m_unconfirmedSince = steady_clock::now();
    }

    void writeConfirmed() {
        if (m_confirmed > 0)
            m_folder.writeRecords(std::span(m_records).first(m_confirmed));
        m_records.erase(m_records.begin(),
                        m_records.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_confirmed, 0)));
    }

    const WorkFolder& m_folder;
    RunOptions m_runOptions;
    std::stop_token m_stop;
    Tournament m_setup;
    std::vector<MatchRecord> m_records;
    /// Those that were there at `m_unconfirmedSince`.
    std::size_t m_confirmed = 0;
    steady_clock::time_point m_unconfirmedSince = steady_clock::now();
};

} // namespace

void runTask(const QString& folder, const QString& jobName, int piece, const RunOptions& runOptions,
             const std::stop_token& stop) {
    const WorkFolder work(folder);
    const std::optional<JobBatch> batch = work.batch();
    if (!batch)
        throw Error(Text::tr("%1 contains no work that this version of Ringside can read. The nodes must "
                             "share that folder, and run the same version.")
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
        task.emplace(work, runOptions, stop);
        task->play(std::span(batch->tables).subspan(next - batch->first(), end - next));
        task->writeAll();
    } catch (const Error& error) {
        waitOutSignalDelay(stop);
        if (task)
            task->writeAll();
        work.writeFailure(piece, error.message());
        throw;
    }
}

} // namespace ringside::cluster
