#pragma once

#include "core/Error.h"
#include "match/MatchExecutor.h"

namespace ringside {

/// Gives a match in which the game fails a record that says so, so that the others can go on.
class FailureKeeper : public MatchExecutor {
public:
    /// `executor` must outlive it.
    explicit FailureKeeper(const MatchExecutor& executor) : m_executor(executor) {}

    MatchRecord play(const ScheduledMatch& table, const std::stop_token& stop) const override {
        try {
            return m_executor.play(table, stop);
        } catch (const GameFailure& failure) {
            return {MatchResult::unplayed(table), {}, failure.deferredMessage()};
        }
    }

    int batchSize() const override { return m_executor.batchSize(); }

    Records playBatch(std::span<const ScheduledMatch> tables, const std::stop_token& stop) const override {
        return m_executor.playBatch(tables, stop);
    }

private:
    const MatchExecutor& m_executor;
};

} // namespace ringside
