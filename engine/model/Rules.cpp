#include "model/Rules.h"

#include "core/Text.h"
#include "model/CourseSettings.h"

namespace ringside {

std::vector<SettingGroup> Rules::settingGroups(const Game& game, const Format& format) {
    SettingSpecs forBots = BotLimits::specs();
    forBots.push_back(SettingSpec::choice(
        "admit",
        {{"passed", Text::tr("Bots that pass the tests")}, {"all", Text::tr("Every bot that builds")}},
        Text::tr("Which bots play"),
        Text::tr(
            "Normally only bots that passed their tests play. You can also allow all bots that build.")));
    forBots.push_back(SettingSpec::onOff(
        "lockstep", true, Text::tr("Reuse bot processes"),
        Text::tr("Keeps a bot running between matches, which is faster. Turn off for prize contests.")));
    return {{game.title(), game.settings()},
            {format.title(), format.settings(game)},
            {Text::tr("Course"), courseSettings()},
            {Text::tr("Grading rubric"), rubricSettings()},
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
