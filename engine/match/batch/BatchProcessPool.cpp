#include "match/batch/BatchProcessPool.h"

#include "core/Text.h"
#include "platform/SupervisorProcess.h"

namespace ringside {
namespace {

constexpr qint64 maxLanesInMessage = 640;
/// One bot's lanes should stay in the processor's caches.
constexpr qint64 cachedBytes = 4 * mebibyte;
constexpr qint64 largestBatch = 32'768;
constexpr int usualProcesses = 256;
constexpr int maxProcesses = 1024;

} // namespace

BatchProcessPool::BatchProcessPool(const MatchRules& rules, std::vector<BotPointer> bots,
                                   const RunOptions& runOptions)
    : m_rules(rules), m_bots(std::move(bots)), m_isolation(runOptions.isolation), m_members(m_bots.size()) {
    // A shared process cannot tell which match its time went to.
    const int room =
        rules.settings.isOn("lockstep") && !runOptions.isDebug && rules.settings.integer("match-time") == 0
            ? std::min(maxProcesses, spareSandboxes())
            : 0;
    int fit = 0;
    qint64 smallestLane = maxLaneBytes;
    for (std::size_t entrant = 0; entrant < m_bots.size() && fit < room; ++entrant) {
        const BatchProcessFactory* player = m_bots[entrant] ? m_bots[entrant]->batchFactory() : nullptr;
        if (const qint64 bytes = player ? player->laneBytes(rules.settings) : 0;
            bytes > 0 && bytes <= maxLaneBytes) {
            m_members[entrant].laneBytes = bytes;
            smallestLane = std::min(smallestLane, bytes);
            ++fit;
        }
    }
    if (fit == 0)
        return;
    const qint64 lanesInMessage = std::min(maxLanesInMessage, cachedBytes / smallestLane);
    m_batchSize = static_cast<int>(
        std::min({std::max(fit, 4) * lanesInMessage / 2, largestBatch, maxBatchBytes / smallestLane / 2}));
    const int processesEach = std::max(std::min(usualProcesses, room) / fit, 1);
    m_sharers = (runOptions.jobs + processesEach - 1) / processesEach;
    // Half of a bot's memory is left for its stack and its libraries.
    const qint64 rangeBytes = BotLimits(rules.settings).memoryBytes / 2 / m_sharers;
    for (Member& member : m_members)
        member.lanes = member.laneBytes == 0
                           ? 0
                           : static_cast<int>(std::min<qint64>(m_batchSize, rangeBytes / member.laneBytes));
}

BatchProcessPool::~BatchProcessPool() {
    for (const auto& [place, shared] : m_processes) {
        if (shared && shared->process)
            shared->process->dismiss();
    }
}

bool BatchProcessPool::suitsBatches(EntrantId entrant) const {
    return lanesOf(entrant) > 0 || botOf(entrant).isBuiltIn();
}

void BatchProcessPool::report(EntrantId entrant, Verdict failure) {
    constexpr int maxCredit = 8;
    std::atomic<int>& credit = m_members[entrant].credit;
    credit = std::min(credit + (failure == Verdict::Ok ? 1 : -1), maxCredit);
    if (failure != Verdict::Ok)
        m_members[entrant].lastFailure = failure;
}

Message BatchProcessPool::whyNotBatched(EntrantId entrant) const {
    if (!botOf(entrant).batchFactory())
        return botOf(entrant).whyNotBatched();
    if (!suitsBatches(entrant))
        return Text::deferred(
            "cannot share a process with these settings (match-time, rounds) or this many bots");
    switch (m_members[entrant].lastFailure) {
    case Verdict::Ok:
        return {};
    case Verdict::Memory:
        return Text::deferred("writes to more than 128 KiB of memory");
    case Verdict::Output:
        return Text::deferred("prints more than 8 KiB in a match");
    case Verdict::Timeout:
        return Text::deferred("hangs, or takes long over some moves");
    default:
        return Text::deferred("crashes, exits or writes outside its variables in some matches");
    }
}

BatchProcessPool::LaneRange::LaneRange(BatchProcessPool& pool) : m_pool(pool) {
    const std::lock_guard lock(pool.m_mutex);
    std::vector<bool>& isTaken = pool.m_isRangeTaken;
    while (m_number < std::ssize(isTaken) && isTaken[m_number])
        ++m_number;
    isTaken.resize(std::max<std::size_t>(isTaken.size(), m_number + 1));
    isTaken[m_number] = true;
}

BatchProcessPool::LaneRange::~LaneRange() {
    const std::lock_guard lock(m_pool.m_mutex);
    m_pool.m_isRangeTaken[m_number] = false;
}

std::shared_ptr<BatchProcessPool::SharedProcess>
BatchProcessPool::LaneRange::processOf(EntrantId entrant) const {
    const std::shared_ptr<SharedProcess> shared = [&] {
        const std::lock_guard lock(m_pool.m_mutex);
        std::shared_ptr<SharedProcess>& known = m_pool.m_processes[{entrant, m_number / m_pool.m_sharers}];
        if (!known || known->failure != Verdict::Ok)
            known = std::make_shared<SharedProcess>();
        return known;
    }();
    const std::lock_guard lock(shared->mutex);
    if (!shared->process && shared->failure == Verdict::Ok) {
        const MatchRules& rules = m_pool.m_rules;
        shared->process = m_pool.botOf(entrant).batchFactory()->start(
            {.game = rules.game.get(), .settings = &rules.settings, .isolation = m_pool.m_isolation},
            m_pool.lanesOf(entrant) * m_pool.m_sharers);
    }
    return shared;
}

} // namespace ringside
