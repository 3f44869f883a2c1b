#include "document/Examples.h"

#include "entrants/Discovery.h"

namespace ringside {

std::vector<Example> Example::all() {
    return {
        {"rps",
         tr("Example class"),
         tr("Students' C files play a rock-paper-scissors double elimination."),
         {}},
    };
}

Draft Example::draft() const {
    Draft draft;
    draft.game = &findGame(game);
    draft.format = formatsFor(*draft.game).front();
    draft.values = values;
    draft.entrants = findEntrants(":/examples/" + game, *draft.game);
    draft.path = unusedTournamentPath(defaultTournamentFolder(), title);
    return draft;
}

} // namespace ringside
