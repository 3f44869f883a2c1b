#pragma once

#include "core/Match.h"

#include <chrono>
#include <deque>
#include <stop_token>

namespace ringside {

/// Takes tables in schedule order, has them played somewhere, and hands their records back in that order.
class TableQueue {
public:
    virtual ~TableQueue() = default;

    /// How many tables without a record it likes to know of.
    virtual std::size_t lookAhead() const = 0;
    /// `pending` starts with those that it holds already. It takes as many more as it has room for.
    virtual void offer(const std::deque<Table>& pending) = 0;

    /// Whether the oldest record is ready within `patience`. Throws Cancelled when `stop` is requested.
    virtual bool waitForOldest(std::chrono::milliseconds patience, const std::stop_token& stop) = 0;
    /// Up to `most` of the oldest records that are ready. Throws what a table failed with, once its turn has
    /// come.
    virtual std::vector<MatchRecord> take(std::size_t most) = 0;
};

} // namespace ringside
