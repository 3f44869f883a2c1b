#pragma once

#include "entrants/Recipe.h"

namespace ringside {

/// C functions for rock-paper-scissors, in both of the course's styles.
const Recipe& labRecipe();

} // namespace ringside
