#pragma once

#include "core/BotSource.h"
#include "formats/Format.h"
#include "games/Game.h"

namespace ringside {

struct SettingGroup {
    QString title;
    SettingSpecs specs;
};

/// Everything but the entrants that decides a tournament's results.
struct Rules {
    /// Throws UsageError for a setting that does not belong, or a bad value.
    Rules(const Game& game, const Format& format, const SettingValues& values, Seed seed);

    static std::vector<SettingGroup> settingGroups(const Game& game, const Format& format);

    /// The same, but for some settings.
    Rules with(const SettingValues& changed) const;

    SeatRange seats() const { return game->seatsUnder(settings); }
    int copies() const { return game->copies(settings); }
    /// The entrants, each with all its copies, that one table holds.
    SeatRange tableSize() const;

    /// What a table's match starts from. `playthrough` counts from 0.
    MatchSetup setupFor(const Slot& slot, const std::vector<SeatResult>& seats, int playthrough) const;
    MatchSetup setupFor(const MatchRecord& record, int playthrough) const;

    const Game* game;
    const Format* format;
    Settings settings;
    Seed seed;
    int revision = latestRulesRevision;
    /// Null unless the game is refereed, and until its files have been read.
    std::shared_ptr<const GameProgram> referee;
};

} // namespace ringside
