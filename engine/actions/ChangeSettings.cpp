#include "actions/ChangeSettings.h"

#include "actions/ChangeRules.h"
#include "actions/LockedTournament.h"
#include "core/Text.h"
#include "course/Deadline.h"
#include "games/python/PythonGame.h"
#include "run/GameFiles.h"

namespace ringside {

void changeRubric(const FileToChange& target, const SettingValues& values) {
    LockedTournament locked(target);
    Tournament changed(locked.tournament.rules(), locked.tournament.entrants());
    changed.changeRubric(values);
    const Settings& before = locked.tournament.rules().settings;
    const Settings& after = changed.rules().settings;
    // A penalty lets late attempts play.
    std::vector<Entrant> entrants = changed.entrants();
    if (!locked.tournament.hasBegun() &&
        before.text("late-penalty").isEmpty() != after.text("late-penalty").isEmpty()) {
        for (Entrant& entrant : entrants)
            entrant.isChecked &= daysLate(entrant, after) == 0 && !entrant.hasFinding("late-attempt");
    }
    if (const Action action = changeOfRules(locked.tournament.rules(), changed.rules());
        !action.settings.empty())
        locked.commit(action,
                      {.entrants = changedEntrants(changed.entrants(), entrants), .rules = &changed.rules()});
}

QString replaceGame(const FileToChange& target, const SettingValues& changed, const Game* game) {
    LockedTournament locked(target);
    const Tournament& tournament = locked.tournament;
    const Game& before = *tournament.rules().game;
    for (const auto& [name, value] : changed) {
        if (!before.program() ||
            !(name.startsWith("referee") || name.startsWith("game-") || name == u"frames"))
            throw UsageError(
                Text::tr("%1 is not a setting of the referee. Change it with the command set.").arg(name));
    }
    if (game && (!python::isPythonGame(*game) || !python::isPythonGame(before) ||
                 game->seats().min != before.seats().min || game->seats().max != before.seats().max))
        throw UsageError(
            Text::tr("Only a Python game can be replaced, and only by one with the same seats."));
    const Rules rules = withRefereeFiles(tournament.rules().with(changed, game));

    // Their trials were under the old one.
    std::vector<Entrant> entrants = tournament.entrants();
    for (Entrant& entrant : entrants)
        entrant.isChecked &= tournament.hasBegun();
    Action action = changeOfRules(tournament.rules(), rules);
    action.subject =
        python::isPythonGame(before) ? python::originOf(*rules.game) : rules.settings.text("referee");
    locked.commit(
        action,
        {.entrants = changedEntrants(tournament.entrants(), entrants), .game = &rules, .rules = &rules});
    if (python::isPythonGame(before))
        return Text::tr("The game has been replaced. Any matches already played keep their results.");
    return tournament.results().empty()
               ? Text::tr("The referee has been replaced.")
               : Text::tr("The referee has been replaced. The matches already played keep their results, but "
                          "verify will play them under the new referee.");
}

} // namespace ringside
