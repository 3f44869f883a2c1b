#include "actions/ChangeSettings.h"

#include "core/Text.h"
#include "run/GameFiles.h"
#include "store/TournamentFile.h"

namespace ringside {
namespace {

Action settingsAction(const Settings& before, const Settings& after) {
    Action action{ActionKind::ChangeRules};
    std::ranges::set_difference(after.values(), before.values(),
                                std::inserter(action.settings, action.settings.end()));
    return action;
}

} // namespace

void changeRubric(const QString& path, const SettingValues& values) {
    TournamentFile file(path, TournamentFile::Access::Write);
    Tournament tournament = file.load(Tournament::Keeps::Standings);
    const Settings before = tournament.rules().settings;
    tournament.changeRubric(values);
    if (const Action action = settingsAction(before, tournament.rules().settings); !action.settings.empty())
        file.addAction(action);
}

QString replaceReferee(const QString& path, const SettingValues& changed) {
    TournamentFile file(path, TournamentFile::Access::Write);
    const Tournament tournament = file.load(Tournament::Keeps::Standings);
    for (const auto& [name, value] : changed) {
        if (!tournament.rules().game->program() || !name.startsWith("referee"))
            throw UsageError(
                Text::tr(
                    "%1 cannot be changed after the tournament is created. Only the referee's settings can.")
                    .arg(name));
    }
    const Rules rules = withGameFiles(tournament.rules().with(changed));
    ActionData data{.program = rules.game->program()};
    if (!tournament.hasBegun())
        data.entrants = tournament.entrants();
    // Their trials were under the old one.
    for (Entrant& entrant : data.entrants)
        entrant.isChecked = false;
    Action action = settingsAction(tournament.rules().settings, rules.settings);
    action.subject = rules.settings.text("referee");
    file.addAction(action, data);
    return tournament.results().empty()
               ? Text::tr("The referee has been replaced.")
               : Text::tr("The referee has been replaced. The matches already played keep their results, but "
                          "verify will play them under the new referee.");
}

} // namespace ringside
