#pragma once

#include "entrants/Recipe.h"

namespace ringside {

/// C files that define new_player(), for High/Low.
const Recipe& highLowRecipe();

} // namespace ringside
