#pragma once

#include "core/Settings.h"

#include <chrono>

namespace ringside {

constexpr qint64 mebibyte = qint64{1} << 20;

/// The limits that an organiser sets for the bots.
struct BotLimits {
    static SettingSpecs specs();
    explicit BotLimits(const Settings& settings);

    std::chrono::milliseconds moveTime;
    /// For all of a seat's moves. Zero if there is no limit.
    std::chrono::milliseconds matchTime;
    std::chrono::milliseconds startTime;
    std::chrono::milliseconds buildTime;
    qint64 memoryBytes = 0;
};

/// How much of its limits a bot has used in a match, by the clock on the wall.
struct BotUsage {
    std::chrono::steady_clock::duration slowestMove{};
    std::chrono::steady_clock::duration allMoves{};
    /// Of its largest process. 0 if nothing was measured.
    qint64 peakBytes = 0;

    /// Sentences; empty if nothing was measured.
    QString against(const BotLimits& limits) const;
};

} // namespace ringside
