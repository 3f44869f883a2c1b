#include "model/Rules.h"

#include "core/Error.h"
#include "core/Text.h"
#include "model/CourseSettings.h"

namespace ringside {

namespace {

/// One that does not suit a format's setting of that name is meant for another format.
std::vector<SettingGroup> withDefaults(std::vector<SettingGroup> groups, const SettingValues& defaults) {
    for (SettingGroup& group : groups) {
        for (SettingSpec& spec : group.specs) {
            try {
                if (defaults.contains(spec.name) && spec.name != u"support")
                    spec.defaultValue = spec.normalised(defaults.at(spec.name));
            } catch (const UsageError&) {
                continue;
            }
        }
    }
    return groups;
}

} // namespace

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
    return withDefaults({{game.title(), game.settings()},
                         {format.title(), format.settings(game)},
                         {Text::tr("Course"), courseSettings()},
                         {Text::tr("Grading rubric"), rubricSettings()},
                         {Text::tr("Bots"), forBots}},
                        game.defaults());
}

Rules::Rules(const Game& game, const Format& format, const SettingValues& values, Seed seed)
    : MatchRules{game.shared_from_this(), {}, seed}, format(&format) {
    SettingSpecs specs;
    for (const SettingGroup& group : settingGroups(game, format))
        specs.insert(specs.end(), group.specs.begin(), group.specs.end());
    settings = Settings(specs, values);
    for (const SettingSpec& spec : settings.values().size() < specs.size() ? specs : SettingSpecs()) {
        if (std::ranges::count(specs, spec.name, &SettingSpec::name) > 1)
            throw UsageError(
                Text::tr("Ringside has its own setting called %1. Rename that argument of the game's play().")
                    .arg(spec.name));
    }
}

Rules Rules::with(const SettingValues& changed, const Game* otherGame) const {
    SettingValues all = changed;
    all.insert(settings.values().begin(), settings.values().end());
    Rules other(otherGame ? *otherGame : *game, *format, all, seed);
    other.revision = revision;
    other.support = support;
    other.environment = environment;
    return other;
}

} // namespace ringside
