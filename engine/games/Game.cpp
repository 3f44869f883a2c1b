#include "games/Game.h"

#include "core/Registry.h"
#include "games/highlow/HighLowGame.h"
#include "games/referee/RefereeGame.h"
#include "games/rps/RpsGame.h"
#include "games/sevens/SevensGame.h"

namespace ringside {

const std::vector<const Game*>& allGames() {
    static const std::vector<const Game*> games{
        &rps::game(),
        &highlow::game(),
        &sevens::game(),
        &referee::game(),
    };
    return games;
}

const Game& findGame(const QString& name) {
    return findNamed(allGames(), name, Text::tr("There is no game \"%1\"."));
}

std::vector<const Game*> gamesWithBuiltins() {
    std::vector<const Game*> games = allGames();
    std::erase_if(games, [](const Game* game) { return game->builtins().empty(); });
    return games;
}

} // namespace ringside
