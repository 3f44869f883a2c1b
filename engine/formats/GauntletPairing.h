#pragma once

#include "formats/Format.h"
#include "stats/HeadToHead.h"

namespace ringside {

/// Tests the challenger against each rival separately.
std::unique_ptr<Pairing> gauntletPairing(const PairingSetup& setup, std::optional<StoppingRule> rule);
/// For tournaments of revision 1, which test the challenger's results against all its rivals taken together.
std::unique_ptr<Pairing> pooledGauntletPairing(const PairingSetup& setup, std::optional<StoppingRule> rule);

/// In the order of GauntletFigure.
std::vector<Cell> gauntletFigures(const HeadToHead& record, const HeadToHead::Lead& lead);
/// What `rule` has found of the challenger.
Keyword stoppingNote(const StoppingRule& rule, StoppingRule::Evidence evidence, bool hasRepeatsLeft);

} // namespace ringside
