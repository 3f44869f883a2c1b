#pragma once

#include "model/Tournament.h"

namespace ringside {

/// Reads back one attempt at a match.
std::unique_ptr<Transcript> transcriptOf(const Rules& rules, const QStringList& names,
                                         const MatchRecord& record, int playthrough);

/// "Match 7, tier 2, Losers' bracket"
QString matchTitle(const Tournament& tournament, const Slot& slot);
/// Who won, and how that was decided, in a sentence or two.
QString matchOutcome(const Tournament& tournament, const MatchRecord& record);
/// A line for each seat that forfeited in an attempt, with the cause.
QStringList forfeitLines(const QStringList& names, const Playthrough& playthrough);
/// What each bot printed in an attempt, under its name.
QString botOutputs(const QStringList& names, const Playthrough& playthrough);

/// What the bots printed in a turn, with any votes, and with `withTimes` how long they took.
QString turnNotesText(const Rules& rules, const Transcript& transcript, int turn, bool withTimes);

/// Where two playings of one deal part.
struct Divergence {
    int turn = 0;
    /// With that turn of each.
    QString text;
};

/// Nothing if they go alike.
std::optional<Divergence> firstDivergence(const Game& game, const Transcript& before, const Transcript& now);

enum class LogDetail : std::uint8_t {
    /// Nothing that a bot or its author wrote: no exchange with a referee, and no cause of a forfeit.
    Public,
    Moves,
    MovesAndOutput,
    MovesOutputAndTimes,
};

/// Every attempt move by move, then the outcome. It comes in pieces, as it may be millions of lines.
void writeMatchLog(const Tournament& tournament, const MatchRecord& record, LogDetail detail,
                   const std::function<void(const QString&)>& write, bool withPictures = false);

/// Its score in a single match, or else its points; empty before any, and for a bye.
QString scoreInSeries(const Rules& rules, const Series& series, int seat);

} // namespace ringside
