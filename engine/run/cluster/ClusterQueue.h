#pragma once

#include "model/Tournament.h"
#include "run/MatchQueue.h"
#include "run/RunListener.h"
#include "run/cluster/Slurm.h"
#include "run/cluster/WorkFolder.h"

namespace ringside::cluster {

/// Has tables played by Slurm, one job array at a time. All that it knows is in the work folder and in
/// Slurm's queue, so another Ringside can take over from it at any moment.
class ClusterQueue : public MatchQueue {
public:
    /// `tournament` and `listener` must outlive it.
    ClusterQueue(const QString& tournamentPath, const Tournament& tournament, const RunOptions& runOptions,
                 RunListener& listener, std::stop_token stop);

    std::size_t lookAhead() const override;
    void offer(const std::deque<ScheduledMatch>& pending) override;
    bool waitForOldest(std::chrono::milliseconds timeout, const std::stop_token& stop) override;
    std::vector<MatchRecord> take(std::size_t max) override;

    /// What has finished stays in the folder, for the next run.
    void cancelJobs() const;
    /// Cancels any jobs for that file, and removes its work folder.
    static void abandon(const QString& tournamentPath);

private:
    bool canTakeOver(const JobBatch& batch, const std::deque<ScheduledMatch>& pending) const;
    void startBatch(const std::deque<ScheduledMatch>& pending);
    void collect();
    void supervise();
    /// For each piece that lacks records, how many.
    std::map<int, int> unfinishedPieces() const;
    void report() const;

    WorkFolder m_folder;
    const Tournament& m_tournament;
    RunOptions m_runOptions;
    RunListener& m_listener;
    std::stop_token m_stop;
    QByteArray m_basis;
    int m_maxTasks;

    std::optional<JobBatch> m_batch;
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
