#pragma once

#include "bots/Simul.h"

namespace ringside {

/// Talks to resources/c/ringside_lanes.c.
std::unique_ptr<SimulPlayer> labSimulPlayer(Program program, int stateBytes);

} // namespace ringside
