#pragma once

#include "core/Match.h"

namespace ringside {

class Tournament;

/// In place of a match's own record: no moves, and the others tie.
MatchRecord forfeitedBy(EntrantId entrant, const MatchRecord& match, const Message& cause);

/// Whether one of its bots had been disqualified before it.
bool seatsDisqualified(const Tournament& tournament, const MatchResult& result);

/// Such a bot forfeits, with no playthrough. At a larger table it is ranked last, and the others keep their
/// order.
MatchRecord withDisqualifications(const Tournament& tournament, MatchRecord record);

} // namespace ringside
