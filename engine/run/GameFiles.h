#pragma once

#include "model/Rules.h"

namespace ringside {

/// The same rules, with the files that their referee's command names read in, if their game has one. Relative
/// paths start from `referee-folder`, or else from the current folder. Throws Error, naming the cause, if it
/// could not be run.
Rules withGameFiles(Rules rules);

} // namespace ringside
