#pragma once

#include "core/BotSource.h"
#include "formats/Format.h"
#include "games/Game.h"
#include "games/MatchRules.h"

namespace ringside {

struct SettingGroup {
    QString title;
    SettingSpecs specs;
};

/// Everything but the entrants that decides a tournament's results.
struct Rules : MatchRules {
    /// Throws UsageError for a setting that does not belong, or a bad value.
    Rules(const Game& game, const Format& format, const SettingValues& values, Seed seed);

    static std::vector<SettingGroup> settingGroups(const Game& game, const Format& format);

    /// The same, but for some settings and perhaps the game.
    Rules with(const SettingValues& changed, const Game* otherGame = nullptr) const;

    const Format* format;
    /// The versions in the environments that a stored tournament's bots were tested with.
    QStringList environment;
};

} // namespace ringside
