#pragma once

#include "formats/Elimination.h"

namespace ringside {

/// `best-of`.
SettingSpec bestOfSetting();

/// Plays each table of `bracket` as a series, and gives it the winner as if of one match.
std::unique_ptr<Pairing> playedAsSeries(std::unique_ptr<EliminationPairing> bracket,
                                        const PairingSetup& setup);

} // namespace ringside
