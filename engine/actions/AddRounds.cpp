#include "actions/AddRounds.h"

#include "actions/LockedLadder.h"

namespace ringside {

void addRounds(const QString& path, int rounds) {
    LockedLadder ladder(path);
    const Change change = ladder.change(Change::Kind::MoreRounds, 0, rounds);
    ladder.tournament.amend(change);
    if (const QString problem = matchCountProblem(ladder.tournament.schedule()->expectedMatches());
        !problem.isEmpty())
        throw UsageError(problem);
    ladder.file.addAction({ActionKind::AddRounds, {}, {change}});
}

} // namespace ringside
