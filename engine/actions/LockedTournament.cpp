#include "actions/LockedTournament.h"

#include "core/Text.h"
#include "course/Grades.h"

namespace ringside {

LockedTournament::LockedTournament(FileToChange target, Tournament::Keeps keeps)
    : target(std::move(target)),
      file(this->target.path, TournamentFile::Access::Write),
      tournament(file.load(keeps)) {}

void LockedTournament::commit(Action action, const ActionData& data) {
    action.reason = target.reason.trimmed();
    commitWork([&] { file.addAction(action, data); });
}

void LockedTournament::commitWork(const std::function<void()>& work) {
    file.transaction([&] {
        work();
        const Tournament after = file.load(Tournament::Keeps::Standings);
        if (!target.keepsGrades || tournament.results().empty() || !showsGrades(tournament))
            return;
        QStringList changes =
            gradeChanges(gradesOf(tournament), after.isChecked() ? gradesOf(after) : std::vector<Grade>());
        const bool areFinal = areGradesSettled(after) && (after.isFinished() || !gradesDependOnPlay(after));
        // What they would be meanwhile says nothing.
        for (QString& change : areFinal ? std::span<QString>() : std::span(changes))
            change = change.section(u'→', 0, -2) + "→ ?";
        if (!changes.isEmpty())
            throw GradesWouldChange(changes, areFinal);
    });
}

void LockedTournament::requireLadder() const {
    if (!isLadder())
        throw Error(Text::tr("This works only for a ladder, and the format of %1 is %2.")
                        .arg(target.path, tournament.rules().format->name()));
    if (!tournament.schedule())
        throw Error(Text::tr("The bots in %1 have not been tested yet. Resume the tournament first.")
                        .arg(target.path));
}

void LockedTournament::requireBetweenRounds() const {
    if (isLadder() && tournament.schedule() && !tournament.schedule()->isBetweenRounds())
        throw Error(Text::tr(
            "A round is in progress. Finish it, or cancel it, before you change the bots or the rules."));
}

bool LockedTournament::isInStandings(EntrantId entrant) const {
    return tournament.schedule() &&
           std::ranges::count(tournament.schedule()->standings(), entrant, &Standing::entrant) > 0;
}

} // namespace ringside
