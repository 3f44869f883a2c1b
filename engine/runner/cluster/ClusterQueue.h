#pragma once

#include "runner/RunListener.h"
#include "runner/TableQueue.h"
#include "runner/cluster/Slurm.h"
#include "runner/cluster/WorkFolder.h"
#include "store/Tournament.h"

namespace ringside::cluster {

/// Has tables played by Slurm, one job array at a time. All that it knows is in the work folder and in
/// Slurm's queue, so another Ringside can take over from it at any moment.
class ClusterQueue : public TableQueue {
public:
    /// `tournament` and `listener` must outlive it.
    ClusterQueue(const QString& tournamentPath, const Tournament& tournament, const Machine& machine,
                 RunListener& listener, std::stop_token stop);

    std::size_t lookAhead() const override;
    void offer(const std::deque<Table>& pending) override;
    bool waitForOldest(std::chrono::milliseconds patience, const std::stop_token& stop) override;
    std::vector<MatchRecord> take(std::size_t most) override;

    /// What has finished stays in the folder, for the next run.
    void cancelJobs() const;
    /// Cancels any jobs for that file, and removes its work folder.
    static void abandon(const QString& tournamentPath);

private:
    bool canTakeOver(const Batch& batch, const std::deque<Table>& pending) const;
    void startBatch(const std::deque<Table>& pending);
    void collect();
    void supervise();
    /// For each piece that lacks records, how many.
    std::map<int, int> unfinishedPieces() const;
    void report() const;

    WorkFolder m_folder;
    const Tournament& m_tournament;
    Machine m_machine;
    RunListener& m_listener;
    std::stop_token m_stop;
    QByteArray m_basis;
    int m_mostTasks;

    std::optional<Batch> m_batch;
    std::set<WorkFolder::Span> m_spans;
    std::deque<MatchRecord> m_ready;
    /// The first match that has been neither taken nor read.
    int m_next = 0;
    std::map<int, Slurm::TaskState> m_tasks;
    /// For each piece: the records that it lacked when last submitted, and how often in a row it was that
    /// many.
    std::map<int, std::pair<int, int>> m_tries;
    int m_failedLooks = 0;
    std::chrono::steady_clock::time_point m_startedAt;
    std::chrono::steady_clock::time_point m_nextListing;
    std::chrono::steady_clock::time_point m_nextLook;
};

} // namespace ringside::cluster
