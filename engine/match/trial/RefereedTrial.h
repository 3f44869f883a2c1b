#pragma once

#include "bots/BotInterface.h"

namespace ringside {

/// The trial in a game that has its own program: against builtin:random, or else a baseline, or else the bot
/// itself.
std::vector<Finding> refereedTrial(const BotPointer& bot, const BotSource& source, const QString& name,
                                   const BuildContext& context);

} // namespace ringside
