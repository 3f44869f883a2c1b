#pragma once

#include "formats/Format.h"

namespace ringside {

/// Double elimination by tiers: each bracket is paired at random, afresh in every tier.
const Format& doubleElimination();

} // namespace ringside
