#include "games/python/ShippedGames.h"

#include "core/Text.h"

#include <algorithm>

namespace ringside::python {

const std::vector<ShippedGame>& shippedGames() {
    static const std::vector<ShippedGame> games{
        {"connect-four", Text::deferred("Connect Four"),
         Text::deferred("Drop discs into columns. Four in a line wins.")},
        {"othello", Text::deferred("Othello"),
         Text::deferred("Enclose the opponent's discs to turn them over. The most discs win.")},
        {"prisoners-dilemma", Text::deferred("Prisoner's dilemma"),
         Text::deferred("Cooperate or defect, turn after turn. Bots are ranked by their total score.")},
    };
    return games;
}

const ShippedGame* findShippedGame(const QString& name) {
    const auto found = std::ranges::find(shippedGames(), name, &ShippedGame::name);
    return found == shippedGames().end() ? nullptr : &*found;
}

} // namespace ringside::python
