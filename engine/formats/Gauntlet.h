#pragma once

#include "formats/Format.h"

namespace ringside {

/// The first entrant against each of the others, until the repeats are done or a stopping rule has its
/// evidence.
const Format& gauntlet();

} // namespace ringside
