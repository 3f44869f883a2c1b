#pragma once

#include "model/History.h"
#include "store/Database.h"

namespace ringside {

/// With the time and the user of now. It comes after match `afterMatch`, or else after the last that is
/// stored.
void insertAction(const Database& database, const Action& action, std::optional<int> afterMatch = {});
void markUndone(const Database& database, int action, bool isUndone);
/// With those that were undone. Throws Error if its rows do not fit together.
History selectHistory(const Database& database);

} // namespace ringside
