#pragma once

#include "run/odds/OddsSimulation.h"

namespace ringside {

struct ComputedOdds {
    Odds odds;
    /// False if the file is read-only, or is being run.
    bool isStored = false;
};

/// Keeps them in the file, for exports and grades. See computeOdds().
ComputedOdds computeAndStoreOdds(const QString& path, const OddsPlan& plan, const RunOptions& runOptions,
                                 const std::stop_token& stop, const OddsProgress& progress);

} // namespace ringside
