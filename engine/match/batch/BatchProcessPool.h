#pragma once

#include "bots/BatchProcess.h"
#include "games/MatchRules.h"

#include <atomic>
#include <mutex>

namespace ringside {

/// The bots that can play in lockstep, and their processes. A large field has too many for every worker to
/// have its own, so several workers may share one, each with a range of its lanes.
class BatchProcessPool {
public:
    /// One process, for one worker at a time.
    struct SharedProcess {
        std::mutex mutex;
        std::unique_ptr<BatchProcess> process;
        std::atomic<Verdict> failure = Verdict::Ok;
    };

    /// A worker's lanes in every process, for as long as it lives.
    class LaneRange {
    public:
        explicit LaneRange(BatchProcessPool& pool);
        Q_DISABLE_COPY_MOVE(LaneRange)
        ~LaneRange();

        /// Started if need be.
        std::shared_ptr<SharedProcess> processOf(EntrantId entrant) const;
        int firstLaneOf(EntrantId entrant) const {
            return m_number % m_pool.m_sharers * m_pool.lanesOf(entrant);
        }

    private:
        BatchProcessPool& m_pool;
        int m_number = 0;
    };

    /// `rules` must outlive it.
    BatchProcessPool(const MatchRules& rules, std::vector<BotPointer> bots, const RunOptions& runOptions);
    Q_DISABLE_COPY_MOVE(BatchProcessPool)
    ~BatchProcessPool();

    const MatchRules& rules() const { return m_rules; }
    const Bot& botOf(EntrantId entrant) const { return *m_bots[entrant]; }

    /// Enough tables that each message to a bot is worth its round trip. 1 if nobody can play in lockstep.
    int batchSize() const { return m_batchSize; }
    /// Whether it is built in, or suits lockstep as far as can be told before play.
    bool suitsBatches(EntrantId entrant) const;
    /// The same, unless it has since failed too often for trying to pay.
    bool isFit(EntrantId entrant) const { return suitsBatches(entrant) && m_members[entrant].credit > 0; }
    /// `failure` is Ok if its batch went well.
    void report(EntrantId entrant, Verdict failure);
    /// Empty if nothing of its own has kept it out of batches, or if its kind has none.
    Message whyNotBatched(EntrantId entrant) const;

    /// 0 for a built-in.
    qint64 laneBytesOf(EntrantId entrant) const { return m_members[entrant].laneBytes; }
    /// In one range.
    int lanesOf(EntrantId entrant) const { return m_members[entrant].lanes; }

    /// The most memory that the lanes of one batch take together.
    static constexpr qint64 maxBatchBytes = 64 * mebibyte;

private:
    struct Member {
        qint64 laneBytes = 0;
        int lanes = 0;
        std::atomic<int> credit = 2;
        std::atomic<Verdict> lastFailure = Verdict::Ok;
    };

    const MatchRules& m_rules;
    std::vector<BotPointer> m_bots;
    Isolation m_isolation;
    std::vector<Member> m_members;
    int m_batchSize = 1;
    int m_sharers = 1;

    std::mutex m_mutex;
    std::vector<bool> m_isRangeTaken;
    std::map<std::pair<EntrantId, int>, std::shared_ptr<SharedProcess>> m_processes;
};

} // namespace ringside
