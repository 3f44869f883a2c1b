#pragma once

#include "formats/Format.h"

namespace ringside {

/// The first entrant against each of the others, until the repeats are done or a stopping rule has its
/// evidence on each.
const Format& gauntlet();

/// The order of its places' figures.
enum GauntletFigure : std::uint8_t { GauntletShare, GauntletElo, GauntletMargin, GauntletChance };

} // namespace ringside
