#pragma once

#include "bots/BatchProcess.h"

namespace ringside {

/// Talks to resources/c/ringside_lanes.c.
std::unique_ptr<BatchProcessFactory> labBatchFactory(Program program, int stateBytes);

} // namespace ringside
