#include "actions/ChangeRules.h"

#include "actions/LateMatches.h"
#include "actions/LockedTournament.h"
#include "core/Text.h"
#include "course/SetUpFaults.h"
#include "formats/Stages.h"
#include "intake/candidates/EntryPattern.h"
#include "model/CourseSettings.h"
#include "model/Fillers.h"
#include "run/GameFiles.h"
#include "run/check/EntrantCheck.h"

namespace ringside {
namespace {

/// What a setting can change, the least first.
enum class Reach : std::uint8_t { Presentation, Schedule, Matches, Entry };

QStringList settingsOfFormat(const Rules& rules) {
    QStringList names;
    const std::vector<SettingGroup> groups = Rules::settingGroups(*rules.game, *rules.format);
    for (const SettingGroup& group : std::span(groups).subspan(1, rules.stageCount())) {
        for (const SettingSpec& spec : group.specs)
            names << spec.name;
    }
    return names;
}

Reach reachOf(const QString& name, const Rules& rules) {
    if (std::ranges::count(rubricSettings(), name, &SettingSpec::name) > 0 ||
        QStringList{"purpose", "names", "title", "about", "term", "frames", "lockstep"}.contains(name))
        return Reach::Presentation;
    if (QStringList{"format", "seed", "admit", "entry", "support", "deadline", "purely-random"}.contains(
            name))
        return Reach::Entry;
    // The stored result of a drawn match does not show how often it might have been played again.
    return settingsOfFormat(rules).contains(name) && withoutStage(name) != u"replays" ? Reach::Schedule
                                                                                      : Reach::Matches;
}

/// As both the window and the command line know it.
QString describedSetting(const QString& name, const Rules& rules) {
    for (const SettingGroup& group : Rules::settingGroups(*rules.game, *rules.format)) {
        if (const auto spec = std::ranges::find(group.specs, name, &SettingSpec::name);
            spec != group.specs.end())
            return name + " (" + spec->label + u')';
    }
    return name;
}

/// Whether the same matches would have been played under `rules`.
bool keepsResults(const Tournament& tournament, const Rules& rules) {
    if (withFillersAdjusted(rules, tournament.entrants()) != tournament.entrants())
        return false;
    try {
        Tournament changed(rules, tournament.entrants(), tournament.scheduleHistory(),
                           Tournament::Keeps::Standings);
        for (const MatchResult& result : tournament.results())
            changed.record(result);
        return true;
    } catch (const Error&) {
        return false;
    }
}

void requireLadderTakes(const LockedTournament& ladder, const Action& action, const Rules& rules) {
    ladder.requireBetweenRounds();
    for (const auto& [name, value] : action.settings) {
        if (name == u"ladder-rounds")
            throw UsageError(Text::tr(
                "ladder-rounds is only for the first run. Play more rounds, or cancel those that are left."));
        if (reachOf(name, rules) == Reach::Entry)
            throw UsageError(Text::tr("%1 cannot be changed once a ladder has started. Undo its rounds, or "
                                      "start a new ladder with the same bots.")
                                 .arg(name));
    }
    std::vector<Entrant> active;
    for (const EntrantId entrant : ladder.tournament.schedule()->ladderState().order)
        active.emplace_back(ladder.tournament.entrants()[entrant]).isLatecomer = false;
    if (const QString problem = Tournament(rules, active).fieldProblem(); !problem.isEmpty())
        throw UsageError(problem);
}

/// As they would have been, had the tournament been created with `rules` and with all of them.
std::vector<Entrant> entrantsAtStart(const Tournament& tournament, const Rules& rules, bool checksAgain,
                                     const RunOptions& runOptions, const std::stop_token& stop) {
    std::vector<Entrant> entrants = withFillersAdjusted(rules, tournament.entrants());
    for (Entrant& entrant : entrants) {
        entrant.isLatecomer = entrant.absence == Absence::Regrade;
        entrant.isChecked &= !checksAgain;
        if (const QString& entry = rules.settings.text("entry");
            entry != tournament.rules().settings.text("entry"))
            EntryPattern(entry).applyTo(entrant.submission);
    }
    if (tournament.isChecked() && checksAgain) {
        checkEntrants(entrants, rules, runOptions, stop);
        if (const QString fault = setUpFault(entrants, rules); !fault.isEmpty())
            throw Error(fault);
    }
    Tournament(rules, entrants).requirePlayableField();
    return entrants;
}

void startAfresh(const Tournament& tournament, const std::vector<Entrant>& entrants, const Rules& rules,
                 Action& action, ActionData& data) {
    for (EntrantId id = 0; id < std::ssize(entrants); ++id) {
        const Entrant* before = id < std::ssize(tournament.entrants()) ? &tournament.entrants()[id] : nullptr;
        if (!before || entrants[id] != *before)
            (before ? data.entrants : data.newVersions)[id] = entrants[id];
        if (before && entrants[id].ruling != before->ruling)
            action.rulings[id] = entrants[id].ruling;
        if (entrants[id].absence == Absence::Regrade)
            std::ranges::copy(lateMatchesOf(id, tournament, rules), std::back_inserter(action.changes));
    }
    data.lastKeptMatch = 0;
    if (tournament.hasBegun() || !tournament.changes().empty())
        action.kind = ActionKind::Replay;
}

} // namespace

Rules RulesRequest::appliedTo(const Rules& rules) const {
    Rules base = rules;
    if (const Format& other = format.isEmpty() ? *rules.format : findFormat(format, *rules.game);
        &other != rules.format) {
        SettingValues kept = rules.settings.values();
        for (const QString& name : settingsOfFormat(rules))
            kept.erase(name);
        // Its default depends on the format.
        if (kept["grade-tiers"] == Rules(*rules.game, *rules.format, {}, 0).settings.text("grade-tiers"))
            kept.erase("grade-tiers");
        base.settings = Rules(*rules.game, other, kept, 0).settings;
        base.format = &other;
    }
    base.seed = seed.value_or(rules.seed);
    return base.with(values);
}

Action changeOfRules(const Rules& before, const Rules& after) {
    const auto valuesOf = [](const Rules& rules) {
        SettingValues values = rules.settings.values();
        values.insert({{"format", rules.format->name()}, {"seed", QString::number(rules.seed)}});
        return values;
    };
    Action action{ActionKind::ChangeRules};
    for (SettingValues earlier = valuesOf(before); const auto& [name, value] : valuesOf(after)) {
        if (earlier[name] == value)
            continue;
        action.settings[name] = value;
        action.earlierSettings[name] = earlier[name];
    }
    return action;
}

namespace {

/// False if the setting has nothing to do with the game's files.
bool readFilesFor(const QString& setting, const QString& value, Rules& rules) {
    if (setting == u"support")
        rules.support = readSupportFiles(value);
    if (setting == u"referee" || setting == u"referee-folder")
        rules = withRefereeFiles(rules);
    return setting == u"support" || setting.startsWith("referee");
}

} // namespace

QString changeRules(const FileToChange& target, const RulesRequest& request, const RunOptions& runOptions,
                    const std::stop_token& stop) {
    LockedTournament locked(target, Tournament::Keeps::Results);
    const Tournament& tournament = locked.tournament;
    Rules rules = request.appliedTo(tournament.rules());
    Action action = changeOfRules(tournament.rules(), rules);
    if (action.settings.empty())
        return Text::tr("The rules are unchanged.");

    ActionData data{.rules = &rules};
    Reach reach = Reach::Presentation;
    QStringList reaching;
    for (const auto& [name, value] : action.settings) {
        // Before play, a penalty decides which attempts play.
        const Reach own =
            name == u"late-penalty" && !tournament.hasBegun() ? Reach::Entry : reachOf(name, rules);
        reach = std::max(reach, own);
        reaching += own == Reach::Presentation ? QStringList() : QStringList{describedSetting(name, rules)};
        if (readFilesFor(name, value, rules))
            data.game = &rules;
    }
    if (action.settings.contains("grade-baselines")) {
        if (const QString problem = Tournament(rules, tournament.entrants()).rubricProblem(rules.settings);
            !problem.isEmpty())
            throw UsageError(problem);
    }

    QString outcome = Text::tr("The rules are changed.");
    if (reach == Reach::Presentation) {
        outcome = Text::tr("The settings are changed. No match is affected.");
    } else if (tournament.hasBegun() && locked.isLadder()) {
        requireLadderTakes(locked, action, rules);
        action.changes = {locked.change(Change::Kind::NewRules)};
        outcome = Text::tr("The new rules apply from round %1.")
                      .arg(tournament.schedule()->ladderState().roundsDone() + 1);
    } else if (tournament.hasBegun() && reach == Reach::Schedule && keepsResults(tournament, rules)) {
        data.lastKeptMatch = static_cast<int>(tournament.results().size());
        outcome = Text::tr("The rules are changed. The matches that have been played still count.");
    } else if (const auto played =
                   static_cast<int>(tournament.hasBegun() ? tournament.schedule()->playedMatches() : 0);
               tournament.hasBegun() && !request.mayVoid) {
        throw ResultsWouldBeVoided(
            Text::tr("Changing %1 would void the %n match(es) played.", nullptr, played)
                .arg(shortList(reaching, 4)));
    } else {
        startAfresh(tournament, entrantsAtStart(tournament, rules, reach > Reach::Schedule, runOptions, stop),
                    rules, action, data);
        if (tournament.hasBegun())
            outcome =
                Text::tr("The rules are changed, and %n match(es) voided. Decisions and regrades are kept.",
                         nullptr, played);
    }
    locked.commit(action, data);
    return outcome;
}

} // namespace ringside
