#pragma once

#include "actions/FileToChange.h"

namespace ringside {

// Each returns what came of it, in words, and throws Error if there is nothing to do it to.
QString undoLastAction(const FileToChange& target);
QString redoAction(const FileToChange& target);

} // namespace ringside
