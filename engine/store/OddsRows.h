#pragma once

#include "core/Odds.h"
#include "store/Database.h"

namespace ringside {

/// Replaces any that are stored.
void insertOdds(const Database& database, const Odds& odds);
std::optional<Odds> selectOdds(const Database& database);

} // namespace ringside
