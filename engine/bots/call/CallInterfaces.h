#pragma once

#include "bots/BotInterface.h"

namespace ringside {

/// A module whose functions and classes a Python game calls, or whose functions play a built-in game.
const BotInterface& pythonInterface();
/// A class that a Python game calls.
const BotInterface& javaInterface();

/// Which of the two a file could have, by its language alone.
Interface callInterfaceOf(const BotFile& file);

} // namespace ringside
