#pragma once

#include "bots/Bot.h"

namespace ringside {

/// A C function for rock-paper-scissors, linked with resources/c/ringside_lab.c.
BotPointer labBot(Program program);

} // namespace ringside
