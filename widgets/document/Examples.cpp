#include "document/Examples.h"

#include "actions/FindEntrants.h"
#include "games/python/PythonGame.h"
#include "run/GameFiles.h"
#include "run/LoadGame.h"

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
        {"connect-four",
         tr("Example Connect Four"),
         tr("A game written in Python. Watch its bots, then play the best."),
         {{"repeats", "4"}}},
        {"othello", tr("Example Othello"), tr("Four bots, from weak to strong, play a round robin."), {}},
        {"prisoners-dilemma",
         tr("Example prisoner's dilemma"),
         tr("See why the bot that never loses does not come first."),
         {}},
    };
}

TournamentDraft Example::draft(const std::stop_token& stop) const {
    TournamentDraft draft;
    draft.game = loadGame(game, draft.isolation, stop);
    draft.format = formatsFor(*draft.game).front();
    draft.values = values;
    draft.game = withGameFiles(draft.rules()).game;
    QStringList sources{":/examples/" + game + (draft.game->program() ? "-bots" : "")};
    if (python::isPythonGame(*draft.game)) {
        sources.clear();
        for (const Builtin& builtin : draft.game->builtins()) {
            // By total score, a lucky defector could take enough from it to come first.
            if (builtin.name != u"random" || game != u"prisoners-dilemma")
                sources << "builtin:" + builtin.name;
        }
    }
    draft.entrants = findEntrants(sources, *draft.game, stop);
    draft.path = unusedTournamentPath(defaultTournamentFolder(), title);
    return draft;
}

} // namespace ringside
