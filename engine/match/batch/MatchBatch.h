#pragma once

#include "match/MatchExecutor.h"

#include <functional>

namespace ringside {

class BatchProcessPool;

/// Advances many two-seat matches at once, with one message to each bot for all that wait for it. It gives
/// nothing for a table that does not suit this, or in which anything went amiss: no verdict is ever reached
/// here. `betweenSweeps` may wait, or throw.
MatchExecutor::Records playInBatches(BatchProcessPool& pool, std::span<const ScheduledMatch> tables,
                                     const std::function<void()>& betweenSweeps, const std::stop_token& stop);

} // namespace ringside
