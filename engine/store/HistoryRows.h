#pragma once

#include "model/History.h"
#include "store/Database.h"

namespace ringside {

/// After the last match that is stored, with the time and the user of now.
void insertAction(const Database& database, const Action& action);
/// Throws Error if its rows do not fit together.
History selectHistory(const Database& database);

} // namespace ringside
