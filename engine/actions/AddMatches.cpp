#include "actions/AddMatches.h"

#include "actions/LockedTournament.h"
#include "core/Text.h"
#include "course/Grades.h"

namespace ringside {

QString addMatchesForCloseGrades(const FileToChange& target, int matches) {
    LockedTournament locked(target);
    const Tournament& tournament = locked.tournament;
    if (tournament.rules().format->takesChanges())
        throw Error(Text::tr("On a ladder, play more rounds instead."));
    if (!tournament.isFinished())
        throw Error(Text::tr("More matches can be added once the tournament is finished. Resume it first."));
    const std::set<std::pair<EntrantId, EntrantId>> pairs = closePairs(tournament);
    const auto students = std::ranges::count_if(
        gradesOf(tournament), [](const Grade& grade) { return !grade.mark.closeAgainst.empty(); });
    if (pairs.empty())
        return Text::tr("No grade is close.");
    if (const QString problem =
            matchCountProblem(tournament.schedule()->expectedMatches() + std::ssize(pairs) * matches);
        !problem.isEmpty())
        throw UsageError(problem);
    Action action{ActionKind::AddMatches};
    for (const auto& [student, guest] : pairs)
        action.changes.push_back({Change::Kind::MoreMatches, static_cast<int>(tournament.results().size()),
                                  student, matches, guest});
    locked.commit(action);
    return Text::tr("Students with a close grade: %1. Matches added: %2.")
        .arg(students)
        .arg(std::ssize(pairs) * matches);
}

} // namespace ringside
