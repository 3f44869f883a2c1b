#pragma once

#include "match/MatchRunner.h"
#include "run/LiveUpdater.h"
#include "run/RunControl.h"
#include "run/RunListener.h"

#include <condition_variable>

namespace ringside {

/// Applies a run's pace inside its matches, and shows one of them live: the first that has no result yet, if
/// it is the format's only table or a person plays in it. Only that match asks a person, or takes latecomers.
class LiveMatchController : public MatchWatcher {
public:
    LiveMatchController(const Tournament& tournament, RunControl& control, RunListener& listener);

    /// Called by the writer when the first match without a result is another.
    void moveTo(int match);
    /// Those who have taken a seat since the last call, as new entrants.
    std::vector<Entrant> takeAdmitted();

    bool seesEveryMatch() const override { return m_showsEveryMatch; }
    void hold(const std::stop_token& stop) override { m_control.waitWhilePaused(stop); }
    std::vector<Latecomer> turnStarting(const MatchProgress& progress, const std::stop_token& stop) override;

private:
    void show(const MatchProgress& progress);
    std::vector<Latecomer> admitLatecomers(const MatchProgress& progress);

    RunControl& m_control;
    RunListener& m_listener;
    bool m_showsEveryMatch;
    int m_maxSeats;
    std::mutex m_mutex;
    std::condition_variable_any m_moved;
    std::atomic<int> m_match = 0;
    std::vector<Entrant> m_admitted;

    // Only the live match uses the rest.
    QStringList m_entrantNames;
    LiveUpdater m_updater;
    std::chrono::steady_clock::time_point m_shownAt;
};

} // namespace ringside
