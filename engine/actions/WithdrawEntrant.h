#pragma once

#include "actions/FileToChange.h"

#include <QString>

namespace ringside {

/// From a ladder, between its rounds. Throws Error if it cannot be done.
void withdrawEntrant(const FileToChange& target, const QString& name);

} // namespace ringside
