#pragma once

#include "bots/Bot.h"
#include "core/Odds.h"

namespace ringside {

class Tournament;

constexpr int usualOddsRuns = 10'000;
constexpr int maxOddsRuns = 1'000'000;
constexpr int maxOddsSamples = 100'000;

struct OddsPlan {
    /// 0 is as many as fit the `budget`, up to usualOddsRuns.
    int runs = 0;
    /// For a two-seat game, the matches that each pair plays first. 0 chooses by the size of the field.
    int samples = 0;
    /// Of one processor. It is set against an estimate, so the same number of runs fits it on any machine.
    std::chrono::milliseconds budget{100'000};
    /// With 0 `runs`, those that are still being played after this are given up: bots may think for long.
    std::chrono::milliseconds timeLimit{120'000};
};

/// Told on worker threads, of the sampling and then of the runs.
using OddsProgress = std::function<void(bool isSampling, int done, int total)>;

/// Runs the whole tournament again with other seeds. The result depends on its seed, and not on the number of
/// workers. Throws Error if a person plays in it, or if no run ends within the plan's time limit.
Odds computeOdds(const Tournament& tournament, const OddsPlan& plan, const RunOptions& runOptions,
                 const std::stop_token& stop, const OddsProgress& progress = {});

} // namespace ringside
