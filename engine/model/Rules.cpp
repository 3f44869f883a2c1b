#include "model/Rules.h"

#include "core/Error.h"
#include "core/Registry.h"
#include "core/Text.h"
#include "formats/Stages.h"
#include "model/CourseSettings.h"

#include <QFileInfo>

namespace ringside {

namespace {

/// One that does not suit a format's setting of that name is meant for another format.
std::vector<SettingGroup> withDefaults(std::vector<SettingGroup> groups, const SettingValues& defaults) {
    for (SettingGroup& group : groups) {
        for (SettingSpec& spec : group.specs) {
            try {
                for (const QString& name : {withoutStage(spec.name), spec.name}) {
                    if (defaults.contains(name) && name != u"support")
                        spec.defaultValue = spec.normalised(defaults.at(name));
                }
            } catch (const UsageError&) {
                continue;
            }
        }
    }
    return groups;
}

/// The few `repeats` that a game suggests for its own format would leave a grade against baselines to luck.
SettingValues defaultsFor(const Game& game, const Format& format) {
    SettingValues defaults = game.defaults();
    const std::vector<const Format*> stages = format.stages();
    for (int number = 1; const Format* stage : stages) {
        const QString name = stages.size() == 1 ? "repeats" : QString::number(number++) + ".repeats";
        if (!stage->hasBaselines() || game.defaultFormat().contains(stage->name()))
            continue;
        const SettingSpecs specs = stage->settings(game);
        defaults[name] = std::ranges::find(specs, QString("repeats"), &SettingSpec::name)->defaultValue;
    }
    return defaults;
}

std::vector<SettingGroup> groupsOfFormat(const Game& game, const Format& format) {
    const std::vector<const Format*> stages = format.stages();
    if (stages.size() == 1)
        return {{format.title(), format.settings(game)}};
    std::vector<SettingGroup> groups;
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        groups.push_back({Text::tr("Stage %1: %2").arg(QString::number(stage + 1), stages[stage]->title()),
                          specsOfStage(format, stage, game)});
        for (SettingSpec& spec : groups.back().specs)
            spec.name = nameInStage(spec.name, stage);
    }
    return groups;
}

/// A setting of another format is more likely than a misspelling.
void requireOwnSettings(const SettingValues& values, const SettingSpecs& specs, const Game& game) {
    for (const auto& [name, value] : values) {
        if (std::ranges::count(specs, name, &SettingSpec::name) > 0)
            continue;
        if (name == u"groups" || name == u"advance")
            throw UsageError(
                Text::tr("%1 needs a format with stages, such as round-robin,single-elimination.").arg(name));
        std::vector<const Format*> others = formatsFor(game);
        std::erase_if(others, [&name = name, &game](const Format* other) {
            return std::ranges::count(other->settings(game), name, &SettingSpec::name) == 0;
        });
        if (!others.empty())
            throw UsageError(Text::tr("There is no setting \"%1\" here. It belongs to: %2.")
                                 .arg(name, namesOf(others).join(", ")));
    }
}

SettingSpecs allSpecs(const Game& game, const Format& format) {
    SettingSpecs specs;
    for (const SettingGroup& group : Rules::settingGroups(game, format))
        specs.insert(specs.end(), group.specs.begin(), group.specs.end());
    return specs;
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
    forBots.push_back(purposeSetting());
    forBots.push_back(namesSetting());
    SettingSpecs forCourse = courseSettings();
    std::ranges::find(forCourse, QString("purely-random"), &SettingSpec::name)->isUnused =
        game.historyProbes().isEmpty();
    std::vector<SettingGroup> groups = groupsOfFormat(game, format);
    groups.insert(groups.begin(), {game.title(), game.settings()});
    groups.insert(groups.end(), {{Text::tr("Course"), forCourse, true},
                                 {Text::tr("Grading rubric"), rubricSettings(format), true},
                                 {Text::tr("Bots"), forBots},
                                 {Text::tr("Audience"), audienceSettings()}});
    return withDefaults(groups, defaultsFor(game, format));
}

Rules::Rules(const Game& game, const Format& format, const SettingValues& values, Seed seed)
    : MatchRules{game.shared_from_this(), {}, seed}, format(&format) {
    const SettingSpecs specs = allSpecs(game, format);
    const SettingValues spread = spreadOverStages(values, specs);
    requireOwnSettings(spread, specs, game);
    settings = Settings(specs, spread);
    for (const SettingSpec& spec : settings.values().size() < specs.size() ? specs : SettingSpecs()) {
        if (std::ranges::count(specs, spec.name, &SettingSpec::name) > 1)
            throw UsageError(
                Text::tr("Ringside has its own setting called %1. Rename that argument of the game's play().")
                    .arg(spec.name));
    }
}

Rules Rules::with(const SettingValues& changed, const Game* otherGame) const {
    SettingValues all = spreadOverStages(changed, allSpecs(otherGame ? *otherGame : *game, *format));
    all.insert(settings.values().begin(), settings.values().end());
    Rules other(otherGame ? *otherGame : *game, *format, all, seed);
    other.revision = revision;
    other.support = support;
    other.environment = environment;
    return other;
}

StageRules Rules::stage(int index) const {
    return {format->stages().at(index), settingsOfStage(settings, index)};
}

QString Rules::titleAt(const QString& path) const {
    return settings.text("title").isEmpty() ? QFileInfo(path).completeBaseName() : settings.text("title");
}

} // namespace ringside
