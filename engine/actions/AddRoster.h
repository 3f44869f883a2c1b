#pragma once

#include "actions/FileToChange.h"

#include <QString>

namespace ringside {

/// See applyRoster(). Before or after play. Each member takes over any regrade of their group.
QString addRoster(const FileToChange& target, const QString& rosterPath);

} // namespace ringside
