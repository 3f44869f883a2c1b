#pragma once

#include "bots/BotInterface.h"

namespace ringside {

inline constexpr auto refereeFailedCode = "referee-failed";
/// The referee misreads the start of the relay protocol, so no bot can be tried.
inline constexpr auto refereeStartCode = "referee-start";

/// The trial in a game that has no built-in players: one match with the bot in every seat.
std::vector<Finding> selfPlayTrial(const BotPointer& bot, const QString& name, const BuildContext& context);

} // namespace ringside
