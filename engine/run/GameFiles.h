#pragma once

#include "model/Rules.h"

namespace ringside {

/// The same rules, with the files that their referee's command names read in, if their game has one. Relative
/// paths start from `referee-folder`, or else from the current folder. Throws Error, naming the cause, if it
/// could not be run.
Rules withRefereeFiles(Rules rules);
/// The same, and with the files of `support`.
Rules withGameFiles(Rules rules);

/// None for an empty path. Throws Error unless all can be read.
BotFiles readSupportFiles(const QString& folder);
/// A script, first, and the files beside it that it imports or names.
BotFiles scriptWithItsFiles(const QString& path);

} // namespace ringside
