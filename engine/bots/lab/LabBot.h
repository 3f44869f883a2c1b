#pragma once

#include "bots/Bot.h"

namespace ringside {

/// A C function for rock-paper-scissors, linked with resources/c/ringside_lab.c. `stateBytes` is the size of
/// its variables if they are all the state that it has, and otherwise 0.
BotPointer labBot(const Program& program, int stateBytes);

} // namespace ringside
