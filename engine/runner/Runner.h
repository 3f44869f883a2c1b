#pragma once

#include "entrants/Check.h"
#include "runner/RunControl.h"
#include "store/TournamentFile.h"

namespace ringside {

class TablePlayer;

/// Hears how a run goes, on the run's own threads.
class RunListener {
public:
    virtual ~RunListener() = default;

    virtual void entrantsBuilt(int /*done*/, int /*total*/) {}
    /// The check on entry has finished and is stored. Not called if it had been before.
    virtual void entrantsChecked(const Tournament& /*tournament*/) {}
    /// `results` are in the file, and are the last of `tournament`'s.
    virtual void resultsStored(const Tournament& /*tournament*/, std::span<const MatchResult> /*results*/) {}
    /// A step has ended, and the run is paused.
    virtual void stepEnded() {}
};

/// Does whatever is left of a tournament, as the one writer of its file. Its methods throw Cancelled after a
/// stop.
class Runner {
public:
    Runner(const QString& path, Machine machine, RunControl& control, RunListener& listener);

    const Tournament& tournament() const { return m_tournament; }

    /// Builds the entrants, and checks those that have not been.
    void prepare();
    /// Prepares if need be, and plays to the end.
    void play();

private:
    void playWith(const TablePlayer& player);
    void store(const std::vector<MatchRecord>& records);
    void pauseIfStepEnded(const Slot& last);

    Machine m_machine;
    RunControl& m_control;
    RunListener& m_listener;
    TournamentFile m_file;
    Tournament m_tournament;
    std::vector<BotPointer> m_bots;
    qint64 m_playedAtLastStep = 0;
};

} // namespace ringside
