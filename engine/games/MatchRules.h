#pragma once

#include "core/Report.h"
#include "games/Game.h"

namespace ringside {

/// All that decides a match, but for who plays it.
struct MatchRules {
    SeatRange seats() const { return game->seatsUnder(settings); }
    int copies() const { return game->copies(settings); }
    /// The entrants, each with all its copies, that one match holds.
    SeatRange tableSize() const;

    /// `playthrough` counts from 0.
    MatchSetup setupFor(const Slot& slot, const std::vector<SeatResult>& seats, int playthrough) const;
    MatchSetup setupFor(const MatchRecord& record, int playthrough) const;

    Cell scoreCell(Total score) const { return scaledCell(score, game->scoreScale()); }
    QString scoreText(Total score) const { return plainText(scoreCell(score)); }
    /// What every bot is given: `support`, and the game's own files of other names.
    BotFiles supportFiles() const;

    std::shared_ptr<const Game> game;
    Settings settings;
    Seed seed = 0;
    int revision = latestRulesRevision;
    /// The files of the setting `support`, once they have been read.
    BotFiles support;
};

} // namespace ringside
