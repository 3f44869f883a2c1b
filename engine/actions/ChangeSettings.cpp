#include "actions/ChangeSettings.h"

#include "core/Text.h"
#include "course/Deadline.h"
#include "games/python/PythonGame.h"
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
    const Settings& after = tournament.rules().settings;
    // A penalty lets late attempts play.
    std::vector<Entrant> entrants = tournament.entrants();
    if (!tournament.hasBegun() &&
        before.text("late-penalty").isEmpty() != after.text("late-penalty").isEmpty()) {
        for (Entrant& entrant : entrants)
            entrant.isChecked &= daysLate(entrant, after) == 0 && !entrant.hasFinding("late-attempt");
    }
    if (const Action action = settingsAction(before, after); !action.settings.empty())
        file.addAction(action, {.entrants = changedEntrants(tournament.entrants(), entrants)});
}

QString replaceGame(const QString& path, const SettingValues& changed, const Game* game) {
    TournamentFile file(path, TournamentFile::Access::Write);
    const Tournament tournament = file.load(Tournament::Keeps::Standings);
    const Game& before = *tournament.rules().game;
    for (const auto& [name, value] : changed) {
        if (!before.program() ||
            !(name.startsWith("referee") || name.startsWith("game-") || name == u"frames"))
            throw UsageError(
                Text::tr(
                    "%1 cannot be changed after the tournament is created. Only the referee's settings can.")
                    .arg(name));
    }
    if (game && !(python::isPythonGame(*game) && python::isPythonGame(before) &&
                  game->seats().min == before.seats().min && game->seats().max == before.seats().max))
        throw UsageError(
            Text::tr("Only a Python game can be replaced, and only by one with the same seats."));
    const Rules rules = withRefereeFiles(tournament.rules().with(changed, game));

    // Their trials were under the old one.
    std::vector<Entrant> entrants = tournament.entrants();
    for (Entrant& entrant : entrants)
        entrant.isChecked &= tournament.hasBegun();
    Action action = settingsAction(tournament.rules().settings, rules.settings);
    action.subject =
        python::isPythonGame(before) ? python::originOf(*rules.game) : rules.settings.text("referee");
    file.addAction(action, {.entrants = changedEntrants(tournament.entrants(), entrants), .game = &rules});
    if (python::isPythonGame(before))
        return Text::tr("The game has been replaced. Any matches already played keep their results.");
    return tournament.results().empty()
               ? Text::tr("The referee has been replaced.")
               : Text::tr("The referee has been replaced. The matches already played keep their results, but "
                          "verify will play them under the new referee.");
}

} // namespace ringside
