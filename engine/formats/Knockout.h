#pragma once

#include "formats/Format.h"

namespace ringside {

/// Rounds of tables of any size, from each of which the best go on, until one table is left.
const Format& knockout();

} // namespace ringside
