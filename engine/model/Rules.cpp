#include "model/Rules.h"

#include "core/Text.h"
#include "model/CourseSettings.h"

namespace ringside {

std::vector<SettingGroup> Rules::settingGroups(const Game& game, const Format& format) {
    SettingSpecs forBots = BotLimits::specs();
    forBots.push_back(SettingSpec::choice(
        "admit",
        {{"passed", Text::tr("Bots that pass the tests")}, {"all", Text::tr("Every bot that builds")}},
        Text::tr("Who plays"),
        Text::tr("passed: rejected entrants are left out. all: every entrant "
                 "that builds plays.")));
    forBots.push_back(SettingSpec::onOff(
        "lockstep", true, Text::tr("Many matches in a process"),
        Text::tr("For the bots that suit it. It is far quicker, and changes no honest bot's result.")));
    return {{game.title(), game.settings()},
            {format.title(), format.settings(game)},
            {Text::tr("Course"), courseSettings()},
            {Text::tr("Rubric"), rubricSettings()},
            {Text::tr("Bots"), forBots}};
}

Rules::Rules(const Game& game, const Format& format, const SettingValues& values, Seed seed)
    : MatchRules{game.shared_from_this(), {}, seed}, format(&format) {
    SettingSpecs specs;
    for (const SettingGroup& group : settingGroups(game, format))
        specs.insert(specs.end(), group.specs.begin(), group.specs.end());
    settings = Settings(specs, values);
}

Rules Rules::with(const SettingValues& changed) const {
    SettingValues all = changed;
    all.insert(settings.values().begin(), settings.values().end());
    Rules other(*game, *format, all, seed);
    other.revision = revision;

    return other;
}

} // namespace ringside
