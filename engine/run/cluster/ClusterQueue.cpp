#include "run/cluster/ClusterQueue.h"

#include "core/Text.h"
#include "model/CourseSettings.h"
#include "platform/Environment.h"
#include "store/TournamentFile.h"

#include <QCborArray>
#include <QCryptographicHash>

namespace ringside::cluster {
namespace {

constexpr std::size_t largestPiece = 2048;
constexpr std::size_t largestSlurmBatch = 250'000;

void addSource(QCborArray& setup, const BotSource& source) {
    setup << source.entry << source.function << source.hash();
    for (const BotSource& member : source.members)
        addSource(setup, member);
}

/// A hash of all but the table that decides a match.
QByteArray setupHash(const Tournament& tournament) {
    const Rules& rules = tournament.rules();
    SettingValues values = rules.settings.values();
    for (const SettingSpec& spec : rubricSettings())
        values.erase(spec.name);
    QCborArray setup{rules.game->name(), QString::number(rules.seed)};
    for (const auto& [name, value] : values)
        setup << value;
    for (const Entrant& entrant : tournament.entrants())
        addSource(setup, entrant.source);
    if (const Program* program = rules.game->program())
        addSource(setup, {.files = program->files});
    addSource(setup, {.files = rules.support});
    return QCryptographicHash::hash(setup.toCborValue().toCbor(), QCryptographicHash::Sha256);
}

void cancelJobsOf(const WorkFolder& folder) {
    if (const std::optional<JobBatch> batch = folder.batch())
        Slurm(batch->jobName, folder.options().value_or(ClusterOptions()).sbatch).cancel();
}

} // namespace

ClusterQueue::ClusterQueue(const QString& tournamentPath, const Tournament& tournament,
                           const RunOptions& runOptions, RunListener& listener, std::stop_token stop)
    : m_folder(WorkFolder::of(tournamentPath)),
      m_tournament(tournament),
      m_runOptions(runOptions),
      m_listener(listener),
      m_stop(std::move(stop)),
      m_basis(setupHash(tournament)),
      m_maxTasks(
          std::min(runOptions.cluster->tasks, Slurm::largestArray(runOptions.cluster->sbatch, m_stop))) {
    if (tournament.seatsPerson())
        throw Error(Text::tr("Human players cannot play on a cluster."));
    Slurm::requireInstalled(m_stop);
    // Jobs that an earlier run left on another cluster would be out of sight from now on.
    if (const std::optional<ClusterOptions> earlier = m_folder.options();
        earlier && Slurm::clustersIn(earlier->sbatch) != Slurm::clustersIn(runOptions.cluster->sbatch))
        cancelJobsOf(m_folder);
    m_folder.writeOptions(*runOptions.cluster);
}

std::size_t ClusterQueue::lookAhead() const {
    return std::min(m_maxTasks * largestPiece, largestSlurmBatch);
}

bool ClusterQueue::canTakeOver(const JobBatch& batch, const std::deque<ScheduledMatch>& pending) const {
    const int next = pending.front().slot.number;
    if (batch.basis != m_basis || next < batch.first() || next > batch.last())
        return false;
    const auto [own, asked] =
        std::mismatch(batch.tables.begin() + (next - batch.first()), batch.tables.end(), pending.begin(),
                      pending.end(), [](const ScheduledMatch& one, const ScheduledMatch& other) {
                          return one.slot == other.slot && one.entrants == other.entrants;
                      });
    return own == batch.tables.end() || asked == pending.end();
}

void ClusterQueue::offer(const std::deque<ScheduledMatch>& pending) {
    if (m_batch && pending.front().slot.number <= m_batch->last())
        return;
    m_batch = m_folder.batch();
    if (!m_batch || !canTakeOver(*m_batch, pending))
        startBatch(pending);
    m_next = pending.front().slot.number;
    m_tries.clear();
    m_startedAt = std::chrono::steady_clock::now();
    m_nextListing = m_nextLook = {};
}

void ClusterQueue::startBatch(const std::deque<ScheduledMatch>& pending) {
    cancelJobs();
    m_folder.clear();
    TournamentFile::create(m_folder.setupPath(), m_tournament.rules(), m_tournament.entrants());
    const auto count = static_cast<int>(std::min(pending.size(), lookAhead()));
    m_batch = {"ringside-" + QString::number(freshSeed(), 36),
               m_basis,
               (count + m_maxTasks - 1) / m_maxTasks,
               {pending.begin(), pending.begin() + count}};
    m_folder.writeBatch(*m_batch);
}

bool ClusterQueue::waitForOldest(std::chrono::milliseconds timeout, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    if (stop.stop_requested())
        throw Cancelled();
    const auto now = std::chrono::steady_clock::now();
    // Both are shared services, and the longer a batch takes, the less a moment matters.
    const auto age = std::chrono::duration_cast<std::chrono::milliseconds>(now - m_startedAt);
    if (now >= m_nextLook) {
        supervise();
        m_nextLook = now + std::clamp<std::chrono::milliseconds>(age / 10, 2s, 60s);
    } else if (now >= m_nextListing) {
        m_spans = m_folder.spans();
        report();
        m_nextListing = now + std::clamp<std::chrono::milliseconds>(age / 100, 250ms, 5s);
    }
    if (m_ready.empty())
        collect();
    if (m_ready.empty())
        std::this_thread::sleep_for(timeout);
    return !m_ready.empty();
}

void ClusterQueue::collect() {
    // The runner saves what it takes at once.
    const int stored = m_next - 1;
    while (!m_spans.empty() && m_spans.begin()->first <= m_next && m_next <= m_batch->last()) {
        const WorkFolder::Span span = m_spans.extract(m_spans.begin()).value();
        const int before = m_next;
        for (MatchRecord& record :
             span.second < m_next ? std::vector<MatchRecord>() : m_folder.records(span)) {
            if (record.result.slot.number == m_next && m_next <= m_batch->last()) {
                m_ready.push_back(std::move(record));
                ++m_next;
            }
        }
        if (m_next > before)
            return;
        if (span.second <= stored)
            m_folder.writeStored(stored);
        m_folder.discard(span);
    }
}

std::vector<MatchRecord> ClusterQueue::take(std::size_t max) {
    const auto end = m_ready.begin() + static_cast<std::ptrdiff_t>(std::min(max, m_ready.size()));
    std::vector<MatchRecord> records(std::move_iterator(m_ready.begin()), std::move_iterator(end));
    m_ready.erase(m_ready.begin(), end);
    return records;
}

std::map<int, int> ClusterQueue::unfinishedPieces() const {
    std::map<int, int> lacking;
    int match = m_next;
    const auto countUpTo = [&](int end) {
        for (; match < std::min(end, m_batch->last() + 1); ++match)
            ++lacking[m_batch->pieceOf(match)];
    };
    for (const auto& [first, last] : m_spans) {
        countUpTo(first);
        match = std::max(match, std::min(last, m_batch->last()) + 1);
    }
    countUpTo(m_batch->last() + 1);
    return lacking;
}

void ClusterQueue::supervise() {
    constexpr int maxFruitlessTries = 3;
    constexpr int maxFailedLooks = 10;
    const Slurm slurm(m_batch->jobName, m_runOptions.cluster->sbatch);
    try {
        m_tasks = slurm.tasks(m_stop);
        m_failedLooks = 0;
    } catch (const Error&) {
        // A controller may be restarting.
        if (m_tries.empty() || ++m_failedLooks == maxFailedLooks)
            throw;
        return;
    }
    // Only now, so that a task that has just ended is seen with its records.
    m_spans = m_folder.spans();
    std::set<int> orphans;
    for (const auto& [piece, lacking] : unfinishedPieces()) {
        auto& [lackedBefore, tries] = m_tries[piece];
        if (m_tasks.contains(piece))
            continue;
        if (const std::optional<QString> failure = m_folder.takeFailure(piece))
            throw Error(*failure);
        tries = std::exchange(lackedBefore, lacking) == lacking ? tries + 1 : 0;
        if (tries == maxFruitlessTries)
            throw Error((Text::tr("Slurm's task %1 ended %2 times without finishing a match. Is its time "
                                  "limit too short, or is %3 not shared with the nodes?")
                             .arg(QString::number(piece), QString::number(tries), m_folder.path()) +
                         u'\n' + m_folder.logOf(piece))
                            .trimmed());
        orphans.insert(piece);
        m_tasks[piece] = {};
    }
    QStringList command{QCoreApplication::applicationDirPath() + "/ringside-cli", "task", m_folder.path(),
                        m_batch->jobName};
    if (m_runOptions.isolation == Isolation::None)
        command << "--no-sandbox";
    for (const QString& folder : environmentFolders())
        command << "--env" << folder;
    if (!orphans.empty())
        slurm.submit(orphans, command, m_folder.path(), m_stop);
    report();
}

void ClusterQueue::report() const {
    ClusterStatus status{.playedUpTo = m_batch->last()};
    for (const auto& [piece, lacking] : unfinishedPieces()) {
        const auto task = m_tasks.find(piece);
        const Slurm::TaskState state = task == m_tasks.end() ? Slurm::TaskState() : task->second;
        ++(state.isRunning ? status.running : status.waiting);
        if (!state.waitReason.isEmpty() && !status.waitReasons.contains(state.waitReason))
            status.waitReasons << state.waitReason;
        status.playedUpTo -= lacking;
    }
    m_listener.clusterAdvanced(status);
}

void ClusterQueue::cancelJobs() const {
    if (m_batch)
        Slurm(m_batch->jobName, m_runOptions.cluster->sbatch).cancel();
}

void ClusterQueue::abandon(const QString& tournamentPath) {
    const WorkFolder folder = WorkFolder::of(tournamentPath);
    cancelJobsOf(folder);
    if (folder.options())
        folder.remove();
}

} // namespace ringside::cluster
