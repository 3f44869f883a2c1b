#pragma once

#include <QString>

namespace ringside {

/// From a ladder, between its rounds. Throws Error if it cannot be done.
void withdrawEntrant(const QString& path, const QString& name);

} // namespace ringside
