#pragma once

#include "core/Match.h"

#include <span>
#include <stop_token>

namespace ringside {

/// A way to play tables. It is all that the runner knows of games and bots.
class TablePlayer {
public:
    virtual ~TablePlayer() = default;

    /// How many consecutive tables it likes to be given at once.
    virtual int batchSize() const { return 1; }
    /// One record for each table, in order. Called on several threads at once.
    virtual std::vector<MatchRecord> play(std::span<const Table> tables,
                                          const std::stop_token& stop) const = 0;
};

} // namespace ringside
