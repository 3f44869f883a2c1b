#pragma once

#include "core/Match.h"

#include <span>
#include <stop_token>

namespace ringside {

/// A way to play tables on this machine. It is all that the runner knows of games and bots, and is called on
/// several threads at once.
class MatchExecutor {
public:
    using Records = std::vector<std::optional<MatchRecord>>;

    virtual ~MatchExecutor() = default;

    virtual MatchRecord play(const ScheduledMatch& table, const std::stop_token& stop) const = 0;

    /// How many consecutive tables it likes to be offered together.
    virtual int batchSize() const = 0;
    /// Plays those that are quicker together, exactly as play() would, and gives nothing for the rest.
    virtual Records playBatch(std::span<const ScheduledMatch> tables, const std::stop_token& stop) const = 0;
};

} // namespace ringside
