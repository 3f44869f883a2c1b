#include "actions/WithdrawEntrant.h"

#include "actions/LockedTournament.h"
#include "core/Text.h"

namespace ringside {

void withdrawEntrant(const FileToChange& target, const QString& name) {
    LockedTournament ladder(target);
    ladder.requireLadder();
    ladder.requireBetweenRounds();
    const std::vector<EntrantId> active = ladder.tournament.schedule()->ladderState().order;
    QStringList names;
    for (const EntrantId entrant : active)
        names << ladder.tournament.nameOf(entrant);
    if (!names.contains(name) && std::ranges::count(ladder.tournament.entrants(), name, &Entrant::name) > 0)
        throw UsageError(Text::tr("%1 has already been withdrawn.").arg(name));
    if (!names.contains(name))
        throw UsageError(Text::tr("There is no bot named \"%1\" on the ladder. Did you mean \"%2\"?")
                             .arg(name, nearestName(name, names)));
    if (const int min = std::max(ladder.tournament.rules().tableSize().min, 2); names.size() <= min)
        throw Error(Text::tr("The ladder needs at least %1 bots. Add another before withdrawing %2.")
                        .arg(QString::number(min), name));
    ladder.commit(
        {ActionKind::Withdraw, name, {ladder.change(Change::Kind::Withdraw, active[names.indexOf(name)])}});
}

} // namespace ringside
