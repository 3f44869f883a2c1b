#pragma once

#include "formats/Format.h"

namespace ringside {

// The fixed brackets of sport.
const Format& singleElimination();
const Format& seededDoubleElimination();

} // namespace ringside
