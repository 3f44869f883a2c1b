#pragma once

#include "entrants/Recipe.h"

namespace ringside {

/// C functions for rock-paper-scissors, in both of the course's styles.
const Recipe& labRecipe();

/// Whether `name` is that of one of the course's own four players, such as "player_rock".
bool isStockPlayer(const QString& name);

} // namespace ringside
