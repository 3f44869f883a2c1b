#include "document/Examples.h"

#include "actions/FindEntrants.h"
#include "run/GameFiles.h"

namespace ringside {

std::vector<Example> Example::all() {
    return {
        {"rps",
         tr("Example class"),
         tr("Students' C files play a rock-paper-scissors double elimination."),
         {{"admit", "all"}}},
        {"highlow",
         tr("Example betting game"),
         tr("C bots join and leave a game of High/Low. You can play too."),
         {{"joins", "1,1,1,1,1,4,8,12"}}},
        {"sevens",
         tr("Example ladder"),
         tr("Eight bots climb a Sevens ladder, round by round."),
         {{"ladder-rounds", "5"}, {"table-size", "4"}, {"deals", "8"}}},
        {"referee",
         tr("Example custom game"),
         tr("A short referee in Python, and five bots that play its game of stones."),
         {{"referee", "python3 referee.py"},
          {"referee-folder", ":/examples/referee"},
          {"referee-protocol", "relay"},
          {"repeats", "2"}}},
    };
}

TournamentDraft Example::draft() const {
    TournamentDraft draft;
    draft.game = findGame(game).shared_from_this();
    draft.format = formatsFor(*draft.game).front();
    draft.values = values;
    draft.game = withGameFiles(draft.rules()).game;
    draft.entrants = findEntrants(":/examples/" + game + (draft.game->program() ? "-bots" : ""), *draft.game);
    draft.path = unusedTournamentPath(defaultTournamentFolder(), title);
    return draft;
}

} // namespace ringside
