#pragma once

#include "core/BotSource.h"
#include "formats/Format.h"
#include "games/Game.h"
#include "games/MatchRules.h"

namespace ringside {

struct SettingGroup {
    QString title;
    SettingSpecs specs;
    /// Whether a contest has no use for it.
    bool isForClasses = false;
};

/// One of the formats that a tournament plays, with its settings under their plain names.
struct StageRules {
    const Format* format = nullptr;
    Settings settings;

    int groups() const {
        return settings.values().contains("groups") && format->takesGroups() ? settings.integer("groups") : 1;
    }
    bool hasLosersBracket() const {
        return format->hasBracket() && settings.values().contains("final-reset");
    }
    /// Whether a table of its bracket has several matches.
    bool playsSeries() const {
        return format->hasBracket() && (!format->seatsOnlyTwo() || settings.integer("best-of") > 1);
    }
};

/// Everything but the entrants that decides a tournament's results.
struct Rules : MatchRules {
    /// Throws UsageError for a setting that does not belong, or a bad value.
    Rules(const Game& game, const Format& format, const SettingValues& values, Seed seed);

    static std::vector<SettingGroup> settingGroups(const Game& game, const Format& format);

    /// The same, but for some settings and perhaps the game.
    Rules with(const SettingValues& changed, const Game* otherGame = nullptr) const;

    int stageCount() const { return static_cast<int>(format->stages().size()); }
    /// From 0.
    StageRules stage(int index) const;
    /// Whether nobody is graded.
    bool isContest() const { return settings.text("purpose") == u"contest"; }
    /// For a tournament in the file at `path`.
    QString titleAt(const QString& path) const;

    const Format* format = nullptr;
    /// The versions in the environments that a stored tournament's bots were tested with.
    QStringList environment;
};

} // namespace ringside
