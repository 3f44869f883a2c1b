#pragma once

#include "actions/FileToChange.h"
#include "core/Match.h"

namespace ringside {

/// Makes an entrant forfeit a match that is waiting, or all that it is in. The others tie. Returns what came
/// of it, in words.
QString ruleForfeit(const FileToChange& target, EntrantId entrant, std::optional<int> match = {});

} // namespace ringside
