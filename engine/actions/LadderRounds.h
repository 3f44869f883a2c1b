#pragma once

#include "actions/FileToChange.h"

namespace ringside {

/// After any that are still to be played. If there are such, returns a sentence that says so.
QString addRounds(const FileToChange& target, int rounds);

/// Drops the rounds that are still to be played, with the matches of one that is partly played. Returns what
/// came of it, in words.
QString cancelRounds(const FileToChange& target);

} // namespace ringside
