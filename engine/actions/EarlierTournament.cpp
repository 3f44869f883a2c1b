#include "actions/EarlierTournament.h"

#include "actions/OpenTournament.h"
#include "core/Error.h"
#include "core/Names.h"
#include "core/Text.h"

#include <QFileInfo>

namespace ringside {

std::vector<Entrant> entrantsOfTerm(const QString& path, const Game& game, int max) {
    const Tournament earlier = openTournament(path);
    if (earlier.rules().game->name() != game.name() && earlier.rules().game->title() != game.title())
        throw Error(Text::tr("%1 is a tournament of %2, not of %3.")
                        .arg(path, earlier.rules().game->title(), game.title()));
    if (!earlier.schedule() || (max < maxEntrants && !earlier.isFinished()))
        throw Error(
            Text::tr("%1 is not finished, so its top bots are not known yet. Finish it first.").arg(path));
    const QString label = earlier.rules().settings.text("term");
    std::vector<Entrant> entrants;
    for (const Standing& place : earlier.schedule()->standings()) {
        const Entrant& played = earlier.entrants()[place.entrant];
        if (std::ssize(entrants) == max || played.source.isPlayedByPerson() ||
            played.absence == Absence::Withdrawn || place.note.key == keyOf(Absence::Disqualified))
            continue;
        Entrant& entrant = entrants.emplace_back(Entrant{played.name, played.origin, played.source});
        entrant.author = played.author;
        // One that was let in then is let in again.
        entrant.ruling = played.passes() && played.ruling == Ruling::None ? Ruling::None : Ruling::Admitted;
        entrant.term = played.term;
        entrant.termRank = played.termRank;
        if (entrant.term.isEmpty()) {
            entrant.term = tidyName(label.isEmpty() ? QFileInfo(path).completeBaseName() : label);
            entrant.termRank = earlier.isFinished() ? place.rank : 0;
            entrant.name += " (" + entrant.term + u')';
        }
    }
    return entrants;
}

} // namespace ringside
