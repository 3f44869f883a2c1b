#pragma once

#include "bots/Bot.h"
#include "match/MatchRunner.h"
#include "model/Entrant.h"
#include "model/Rules.h"

namespace ringside {

/// Told of each entrant as it is done, on a worker thread.
using CheckProgress = std::function<void(EntrantId, const Entrant&)>;

/// The check on entry. Builds the entrants, gives each its findings and its own name, and returns their bots,
/// with null for those that cannot play. One that has been checked before is only built, and must build
/// again.
std::vector<BotPointer> checkEntrants(std::vector<Entrant>& entrants, const Rules& rules,
                                      const RunOptions& runOptions, const std::stop_token& stop,
                                      const CheckProgress& progress = {});
/// The same without the trial, for a match that plays whatever builds.
std::vector<BotPointer> buildEntrants(std::vector<Entrant>& entrants, const Rules& rules,
                                      const RunOptions& runOptions, const std::stop_token& stop);

/// Gives namesakes names that tell them apart.
void numberNamesakes(std::vector<Entrant>& entrants);

/// What a MatchRunner takes. `bots` go with `entrants`.
std::vector<Participant> participantsOf(const std::vector<Entrant>& entrants,
                                        const std::vector<BotPointer>& bots, const Rules& rules);

} // namespace ringside
