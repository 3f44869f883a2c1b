#pragma once

#include "bots/Bot.h"

namespace ringside {

// Bots for Python games.

/// A module in resources/python/ringside_bot.py, or a class in resources/java.
BotPointer pythonModuleBot(Program program);
BotPointer javaClassBot(Program program);

/// A program in any language, which the game starts, talks to in lines, or runs once a move.
BotPointer drivenBot(Program program);

} // namespace ringside
