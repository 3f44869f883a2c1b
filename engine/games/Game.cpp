#include "games/Game.h"

#include "core/Registry.h"
#include "games/rps/RpsGame.h"

namespace ringside {

const std::vector<const Game*>& allGames() {
    static const std::vector<const Game*> games{
        &rps::game(),
    };
    return games;
}

const Game& findGame(const QString& name) {
    return findNamed(allGames(), name, Text::tr("There is no game \"%1\"."));
}

Builtin Game::builtin(const QString& name) const {
    QStringList names;
    for (const Builtin& candidate : builtins()) {
        if (candidate.name == name)
            return candidate;
        names << candidate.name;
    }
    throw UsageError(
        Text::tr("%1 has no built-in player \"%2\". %3").arg(title(), name, suggestion(name, names)));
}

} // namespace ringside
