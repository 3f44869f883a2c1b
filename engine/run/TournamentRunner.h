#pragma once

#include "run/RunControl.h"
#include "run/RunListener.h"
#include "run/check/EntrantCheck.h"
#include "store/TournamentFile.h"

namespace ringside {

class LiveMatchController;
class MatchQueue;

/// Does whatever is left of a tournament, as the one writer of its file. Its methods throw Cancelled after a
/// stop.
class TournamentRunner {
public:
    TournamentRunner(const QString& path, RunOptions runOptions, RunControl& control, RunListener& listener);

    /// Of its results, only the latest can be read.
    const Tournament& tournament() const { return m_tournament; }

    /// Builds the entrants, and checks those that have not been. Throws Error, and leaves them unchecked, if
    /// that shows a fault of the set-up.
    void prepare();
    /// Prepares if need be, and plays to the end.
    void play();

private:
    void stopAtSetUpFault(const std::vector<Entrant>& checked);
    void playOnCluster(LiveMatchController& liveMatch);
    void playWith(MatchQueue& queue, LiveMatchController& liveMatch);
    void save();
    void pauseIfStepEnded(const Slot& last);

    QString m_path;
    RunOptions m_runOptions;
    RunControl& m_control;
    RunListener& m_listener;
    TournamentFile m_file;
    Tournament m_tournament;
    std::vector<BotPointer> m_bots;
    /// Waiting for the disk costs more than a quick match, so results are saved a few times a second.
    std::vector<MatchRecord> m_unsaved;
    std::chrono::steady_clock::time_point m_savedAt;
    qint64 m_playedAtLastStep = 0;
};

} // namespace ringside
