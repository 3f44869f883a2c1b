#pragma once

#include "model/Import.h"
#include "store/Database.h"

namespace ringside {

/// Adds them to those that are stored.
void insertImports(const Database& database, const std::vector<Import>& imports);
std::vector<Import> selectImports(const Database& database);

} // namespace ringside
