#pragma once

#include "model/Tournament.h"

namespace ringside {

/// Throws the Error that createTournament() would for that path, if it is already known.
void requireCreatable(const QString& path);

/// Adds any fillers that the format needs. Throws as Tournament::requirePlayableField() does, and never
/// replaces a file.
void createTournament(const QString& path, const Rules& rules, const std::vector<Entrant>& entrants,
                      const std::vector<Import>& imports);

} // namespace ringside
