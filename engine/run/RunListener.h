#pragma once

#include "model/Tournament.h"

namespace ringside {

/// How far the live match has come.
struct LiveUpdate {
    Slot slot;
    int playthrough = 0;
    /// Whether this is the first news of that attempt.
    bool isFirst = true;
    std::vector<SeatResult> seats;
    QStringList names;
    std::vector<int> personSeats;
    /// The moves since the last update, and all the incidents.
    MoveLog news;
    int turnsDone = 0;
    /// Those since the last update.
    std::vector<Frame> frames;
    std::vector<ProtocolLine> exchange;
    std::vector<TurnNote> turnNotes;
};

struct ClusterStatus {
    int running = 0;
    int waiting = 0;
    /// The matches that have a record, stored or not, byes included.
    int playedUpTo = 0;
    /// Slurm's words for why tasks wait, each once.
    QStringList waitReasons;
};

/// Hears how a run goes, on the run's own threads.
class RunListener {
public:
    virtual ~RunListener() = default;

    virtual void entrantsBuilt(int /*done*/, int /*total*/) {}
    /// The check on entry has finished and is stored. Not called if it had been before.
    virtual void entrantsChecked(const Tournament& /*tournament*/) {}
    /// `records` are in the file, and their results are the last of `tournament`'s.
    virtual void resultsStored(const Tournament& /*tournament*/, std::span<const MatchRecord> /*records*/) {}
    virtual void warned(const QString& /*warning*/) {}
    /// At the end of a run: a line for each reason, with the bots that it has slowed.
    virtual void foundSlowBots(const QStringList& /*lines*/) {}
    /// A step has ended, and the run is paused.
    virtual void stepEnded() {}

    virtual void clusterAdvanced(const ClusterStatus& /*status*/) {}
    virtual bool watchesLive() const { return false; }
    virtual void matchAdvanced(const LiveUpdate& /*update*/) {}
};

} // namespace ringside
