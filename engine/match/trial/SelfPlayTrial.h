#pragma once

#include "bots/BotInterface.h"

namespace ringside {

/// The trial in a game that has no built-in players: one match with the bot in every seat.
std::vector<Finding> selfPlayTrial(const BotPointer& bot, const QString& name, const BuildContext& context);

} // namespace ringside
