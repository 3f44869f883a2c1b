#pragma once

#include "bots/BotInterface.h"

namespace ringside {

/// C files that define new_player(), for High/Low.
const BotInterface& highLowInterface();

} // namespace ringside
