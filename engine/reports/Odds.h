#pragma once

#include "bots/Bot.h"
#include "core/Odds.h"

namespace ringside {

class Tournament;

constexpr int usualOddsRuns = 10'000;
constexpr int mostOddsRuns = 1'000'000;
constexpr int mostOddsSamples = 100'000;

struct OddsPlan {
    int runs = usualOddsRuns;
    /// For a two-seat game, the matches that each pair plays first. 0 chooses by the size of the field.
    int samples = 0;
};

/// Told on worker threads, of the sampling and then of the runs.
using OddsProgress = std::function<void(bool isSampling, int done, int total)>;

/// Runs the whole tournament again with other seeds. The result depends on its seed, and not on the number of
/// workers. Throws Error if a person plays in it.
Odds workOutOdds(const Tournament& tournament, const OddsPlan& plan, const Machine& machine,
                 const std::stop_token& stop, const OddsProgress& progress = {});

/// Keeps them in the file, for exports and grades. False if it is read-only or being run.
bool keepOdds(const QString& path, const Odds& odds);

} // namespace ringside
