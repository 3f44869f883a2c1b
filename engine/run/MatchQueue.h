#pragma once

#include "core/Match.h"

#include <chrono>
#include <deque>
#include <stop_token>

namespace ringside {

/// Takes tables in schedule order, has them played somewhere, and hands their records back in that order.
class MatchQueue {
public:
    virtual ~MatchQueue() = default;

    /// How many tables without a record it likes to know of.
    virtual std::size_t lookAhead() const = 0;
    /// `pending` starts with those that it holds already. It takes as many more as it has room for.
    virtual void offer(const std::deque<ScheduledMatch>& pending) = 0;

    /// Whether the oldest record is ready within `timeout`. Throws Cancelled when `stop` is requested.
    virtual bool waitForOldest(std::chrono::milliseconds timeout, const std::stop_token& stop) = 0;
    /// Up to `max` of the oldest records that are ready. Throws what a table failed with, once its turn has
    /// come.
    virtual std::vector<MatchRecord> take(std::size_t max) = 0;
};

} // namespace ringside
