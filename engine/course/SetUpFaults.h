#pragma once

#include "model/Entrant.h"
#include "model/Rules.h"

namespace ringside {

/// Why these checks point to a fault of the machine, the settings or the referee, and what to do. Empty if
/// they do not, or if the organiser has overruled it. Until then, nothing may be played or graded.
QString setUpFault(const std::vector<Entrant>& entrants, const Rules& rules);

} // namespace ringside
