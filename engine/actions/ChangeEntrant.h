#pragma once

#include "actions/FileToChange.h"
#include "core/Match.h"

namespace ringside {

class Tournament;

// Each returns what came of it, in words, and throws Error if it cannot be done.

/// The bot is still told its own name, so no match goes otherwise.
QString renameEntrant(const FileToChange& target, EntrantId entrant, const QString& name);

/// Or a student's again. After the start it keeps its matches and its place.
QString makeGuest(const FileToChange& target, EntrantId entrant, bool isGuest = true);

/// It needs the target's reason.
QString disqualify(const FileToChange& target, EntrantId entrant);

/// What disqualify() would do.
QString effectOfDisqualifying(const Tournament& tournament, EntrantId entrant);

} // namespace ringside
