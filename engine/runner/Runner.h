#pragma once

#include "entrants/Check.h"
#include "runner/RunControl.h"
#include "runner/RunListener.h"
#include "store/TournamentFile.h"

namespace ringside {

class Spotlight;
class TableQueue;

/// Does whatever is left of a tournament, as the one writer of its file. Its methods throw Cancelled after a
/// stop.
class Runner {
public:
    Runner(const QString& path, Machine machine, RunControl& control, RunListener& listener);

    /// Of its results, only the latest can be read.
    const Tournament& tournament() const { return m_tournament; }

    /// Builds the entrants, and checks those that have not been. Throws Error, and leaves them unchecked, if
    /// that shows a fault of the set-up.
    void prepare();
    /// Prepares if need be, and plays to the end.
    void play();

private:
    void stopAtSetUpFault(const std::vector<Entrant>& checked);
    void playOnCluster(Spotlight& spotlight);
    void playWith(TableQueue& queue, Spotlight& spotlight);
    void save();
    void pauseIfStepEnded(const Slot& last);

    QString m_path;
    Machine m_machine;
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
