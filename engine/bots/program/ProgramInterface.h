#pragma once

#include "bots/BotInterface.h"

namespace ringside {

/// The interface of a program that has not been tried yet.
inline constexpr auto untriedInterface = "program";

/// Whole programs in any language: "file", "line", and those that are tried to find out which.
std::vector<const BotInterface*> programInterfaces();

} // namespace ringside
