#pragma once

#include "bots/Bot.h"

namespace ringside {

/// Any program that exchanges lines with an outside referee, in words that Ringside does not know.
BotPointer rawBot(Program program);

} // namespace ringside
