#pragma once

#include "core/Match.h"
#include "model/Entrant.h"

namespace ringside {

/// For each of `added`, the one of a tournament's entrants that it is a version of, if any. Only its students
/// say so, or a guest's file: never the name that a bot gives itself. Known students become as they are
/// known.
std::vector<std::optional<EntrantId>> matchToClass(std::vector<Entrant>& added,
                                                   const std::vector<Entrant>& known);

} // namespace ringside
