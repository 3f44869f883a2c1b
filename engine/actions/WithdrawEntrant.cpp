#include "actions/WithdrawEntrant.h"

#include "actions/LockedLadder.h"
#include "core/Text.h"

namespace ringside {

void withdrawEntrant(const QString& path, const QString& name) {
    LockedLadder ladder(path);
    ladder.requireBetweenRounds();
    QStringList names;
    for (const EntrantId entrant : ladder.active)
        names << ladder.tournament.nameOf(entrant);
    if (!names.contains(name) && std::ranges::count(ladder.tournament.entrants(), name, &Entrant::name) > 0)
        throw UsageError(Text::tr("%1 has already been withdrawn.").arg(name));
    if (!names.contains(name))
        throw UsageError(Text::tr("There is no bot named \"%1\" on the ladder. Did you mean \"%2\"?")
                             .arg(name, nearestName(name, names)));
    if (const int min = std::max(ladder.tournament.rules().tableSize().min, 2); names.size() <= min)
        throw Error(Text::tr("The ladder needs at least %1 bots. Add another before withdrawing %2.")
                        .arg(QString::number(min), name));
    ladder.file.addAction({ActionKind::Withdraw,
                           name,
                           {ladder.change(Change::Kind::Withdraw, ladder.active[names.indexOf(name)])}});
}

} // namespace ringside
