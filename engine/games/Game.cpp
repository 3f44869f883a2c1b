#include "games/Game.h"

#include "core/Registry.h"
#include "games/highlow/HighLowGame.h"
#include "games/python/PythonGame.h"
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

std::shared_ptr<const Game> storedGame(const QString& name, const Program& program,
                                       const SettingValues& values) {
    if (name == QLatin1String(python::storedName))
        return python::gameOf(program);
    const Game& game = findGame(name);
    return program.command.isEmpty() ? game.shared_from_this() : game.withProgram(program, values);
}

} // namespace ringside
