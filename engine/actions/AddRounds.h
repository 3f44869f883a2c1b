#pragma once

#include <QString>

namespace ringside {

/// To a ladder. Throws Error if it cannot be done.
void addRounds(const QString& path, int rounds);

} // namespace ringside
