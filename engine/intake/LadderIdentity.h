#pragma once

#include "core/Match.h"
#include "model/Entrant.h"

namespace ringside {

/// For each of `added`, the one of a ladder's entrants that it is a version of, if any. A student's id or
/// folder decides. Otherwise a known name does, unless an id, or that entrant's own folder among `added`,
/// shows that it is somebody else's. The names of `added` are those that they give themselves.
std::vector<std::optional<EntrantId>> knownEntrantsFor(const std::vector<Entrant>& added,
                                                       const std::vector<Entrant>& known);

} // namespace ringside
