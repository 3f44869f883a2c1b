#include "actions/LockedLadder.h"

#include "core/Text.h"

namespace ringside {

LockedLadder::LockedLadder(const QString& path)
    : file(path, TournamentFile::Access::Write), tournament(file.load()) {
    if (!tournament.rules().format->takesChanges())
        throw Error(Text::tr("Only a ladder can be changed, and the format of %1 is %2.")
                        .arg(path, tournament.rules().format->name()));
    if (!tournament.schedule())
        throw Error(
            Text::tr("The entrants of %1 have not passed their check yet. Resume it first.").arg(path));
    active = tournament.schedule()->ladderState().order;
}

void LockedLadder::requireBetweenRounds() const {
    if (!tournament.schedule()->isBetweenRounds())
        throw Error(Text::tr("A round is partly played. Finish it first, then change the field."));
}

} // namespace ringside
