#pragma once

#include "platform/SupervisorProtocol.h"

#include <chrono>
#include <optional>

namespace ringside {

/// Charges a bot for the time that it computes or sleeps, and not for time that it waits for a processor or
/// that Ringside is stopped. It works from samples, which a quick answer never needs.
class BotClock {
public:
    using Time = std::chrono::steady_clock::time_point;
    static constexpr std::chrono::milliseconds sampleInterval{10};

    BotClock(std::chrono::milliseconds limit, Time now) : m_limit(limit), m_lastSample(now) {}

    Time nextSample() const { return m_lastSample + sampleInterval; }
    /// Returns the sleep that it has seen.
    Time::duration addSample(const supervisor::Usage& usage, Time now);
    bool hasSamples() const { return m_firstProcessorMs.has_value(); }
    bool hasRunOut() const;

private:
    using Duration = std::chrono::steady_clock::duration;

    std::chrono::milliseconds m_limit;
    Time m_lastSample;
    std::optional<std::int64_t> m_firstProcessorMs;
    Duration m_watched{};
    Duration m_elapsed{};
    Duration m_asleep{};
    Duration m_computing{};
};

} // namespace ringside
