#pragma once

#include "bots/Bot.h"

namespace ringside {

/// C callbacks for High/Low, linked with resources/c/ringside_highlow.c.
BotPointer highLowBot(Program program);

} // namespace ringside
