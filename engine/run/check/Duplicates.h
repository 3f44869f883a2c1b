#pragma once

#include "model/Entrant.h"

namespace ringside {

/// Gives the finding `duplicate` to entrants with the same source apart from names, comments and spacing, and
/// takes it from the rest. None is called the original. Files that most of them have are left out.
void markDuplicates(std::vector<Entrant>& entrants);

} // namespace ringside
