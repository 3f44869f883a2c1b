#pragma once

#include "core/Error.h"
#include "run/RunControl.h"
#include "run/RunListener.h"
#include "run/check/EntrantCheck.h"
#include "store/TournamentFile.h"

namespace ringside {

class LiveMatchController;
class MatchQueue;
class MatchExecutor;

/// The game has failed in some matches, and all that could be played without their results has been.
class MatchesWaiting : public Error {
public:
    using Error::Error;
};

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
    /// Goes through the matches that an earlier run has held, and plays again those whose game has been
    /// replaced.
    void takeHeldMatches(const MatchExecutor& executor, LiveMatchController& liveMatch);
    /// While a match waits: plays the others that the schedule knows, and throws MatchesWaiting.
    [[noreturn]] void playAhead(MatchQueue& queue, LiveMatchController& liveMatch);
    void accept(MatchRecord record, LiveMatchController& liveMatch);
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
    /// How many of the schedule's pending matches are held, and those of them that are not saved yet.
    std::size_t m_heldCount = 0;
    std::vector<MatchRecord> m_unsavedHeld;
    bool m_keepsFrames = true;
    std::chrono::steady_clock::time_point m_savedAt;
    qint64 m_playedAtLastStep = 0;
};

} // namespace ringside
