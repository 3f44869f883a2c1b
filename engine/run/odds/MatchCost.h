#pragma once

#include "match/MatchRunner.h"

#include <chrono>
#include <deque>

namespace ringside {

/// Roughly what one processor takes for one of `tables`, if the bots answer at once. It plays a few, and goes
/// by their moves and processes and not by the clock, so that it is the same every time and on every machine.
std::chrono::microseconds estimateMatchCost(const std::deque<ScheduledMatch>& tables,
                                            const MatchRunner& matchRunner,
                                            const std::vector<BotPointer>& bots, const std::stop_token& stop);

} // namespace ringside
