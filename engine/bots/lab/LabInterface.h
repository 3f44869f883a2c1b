#pragma once

#include "bots/BotInterface.h"

namespace ringside {

/// C functions for rock-paper-scissors, in both of the course's styles.
const BotInterface& labInterface();

/// Whether `name` is that of one of the course's own four players, such as "player_rock".
bool isStockPlayer(const QString& name);

} // namespace ringside
