#pragma once

#include "core/BotLimits.h"
#include "platform/Sandbox.h"

namespace ringside {

/// Holds one seat to `move-time` and `match-time`.
class SeatClock {
public:
    using Milliseconds = std::chrono::milliseconds;

    /// `usage` may be null.
    SeatClock(const BotLimits& limits, BotUsage* usage)
        : m_moveTime(limits.moveTime), m_matchTime(limits.matchTime), m_usage(usage) {}

    /// The slowest move since the last call, for a TurnNote.
    int takeMilliseconds() {
        return static_cast<int>(std::chrono::floor<Milliseconds>(std::exchange(m_slowest, {})).count());
    }

    /// Nothing if there is no such limit.
    std::optional<Milliseconds> leftInMatch() const;
    /// The lesser of the two limits.
    Milliseconds leftForMove() const { return std::min(m_moveTime, leftInMatch().value_or(m_moveTime)); }

    /// Gives `move` the time that it may wait for the sandbox, and charges for what it took beyond
    /// `allowance`. Throws Fault once a limit is passed.
    template <typename Function>
    auto time(Sandbox& sandbox, const Function& move, Milliseconds allowance = {}) {
        const Reading before = read(sandbox);
        try {
            auto answer = move(leftForMove() + allowance);
            charge(sandbox, before, allowance);
            return answer;
        } catch (Fault& fault) {
            if (fault.verdict == Verdict::Timeout)
                fault.cause = timeoutCause();
            throw;
        }
    }

private:
    using Duration = std::chrono::steady_clock::duration;

    struct Reading {
        std::chrono::steady_clock::time_point now;
        /// Computing and sleeping.
        Duration busy{};
    };

    Reading read(Sandbox& sandbox) const;
    void charge(Sandbox& sandbox, const Reading& before, Milliseconds allowance);
    Message timeoutCause() const;

    Milliseconds m_moveTime;
    Milliseconds m_matchTime;
    BotUsage* m_usage;
    Duration m_slowest{};
    // Apart, since processor time comes in ticks that are longer than many a move.
    Duration m_elapsed{};
    Duration m_busy{};
};

} // namespace ringside
