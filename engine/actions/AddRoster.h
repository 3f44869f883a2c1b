#pragma once

#include <QString>

namespace ringside {

/// See applyRoster(). Before or after play. Each member takes over any regrade of their group.
QString addRoster(const QString& path, const QString& rosterPath);

} // namespace ringside
