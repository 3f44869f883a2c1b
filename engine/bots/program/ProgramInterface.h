#pragma once

#include "bots/BotInterface.h"

namespace ringside {

/// Whole programs in any language: "file", "line", and those that are tried to find out which.
std::vector<const BotInterface*> programInterfaces();

} // namespace ringside
