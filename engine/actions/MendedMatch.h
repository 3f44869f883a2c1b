#pragma once

#include "bots/Bot.h"
#include "model/Tournament.h"

namespace ringside {

/// A stored match, played again with the same deal and opponents but another bot. Nothing is stored.
struct MendedMatch {
    /// Each substitute is as findOneEntrant() takes it. Throws UsageError for an entrant who is not in the
    /// match.
    static MendedMatch play(const QString& path, int number, const std::map<EntrantId, QString>& substitutes,
                            const RunOptions& runOptions, const std::stop_token& stop);

    Tournament tournament;
    MatchRecord record;
    /// Of the first playthrough; nothing if it went as before.
    std::optional<int> firstDifferentTurn;
    /// Both outcomes, and where they part.
    QString comparison;
};

} // namespace ringside
