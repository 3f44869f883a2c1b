#pragma once

#include "entrants/Recipe.h"

namespace ringside {

/// The interface of a program that has not been tried yet.
inline constexpr auto untriedInterface = "program";

/// Whole programs in any language: "file", "line", and those that are tried to find out which.
std::vector<const Recipe*> programRecipes();

} // namespace ringside
