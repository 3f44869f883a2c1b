#pragma once

#include "formats/Format.h"

namespace ringside {

/// Rounds in which entrants with like scores meet.
const Format& swiss();

} // namespace ringside
