#include "actions/LockedLadder.h"

#include "core/Text.h"

namespace ringside {

LockedLadder::LockedLadder(const QString& path)
    : file(path, TournamentFile::Access::Write), tournament(file.load()) {
    if (!tournament.rules().format->takesChanges())
        throw Error(Text::tr("This works only for a ladder, and the format of %1 is %2.")
                        .arg(path, tournament.rules().format->name()));
    if (!tournament.schedule())
        throw Error(
            Text::tr("The bots in %1 have not been tested yet. Resume the tournament first.").arg(path));
    active = tournament.schedule()->ladderState().order;
}

void LockedLadder::requireBetweenRounds() const {
    if (!tournament.schedule()->isBetweenRounds())
        throw Error(
            Text::tr("A round is in progress. Finish it before adding, updating or withdrawing bots."));
}

} // namespace ringside
