#pragma once

#include "actions/Addition.h"
#include "actions/LockedTournament.h"
#include "bots/Bot.h"
#include "intake/Intake.h"

namespace ringside {

/// `knownIds` says whose version each is. If it is empty, knownEntrantsFor() does. A rejected one changes
/// nothing.
std::vector<Addition> addToLadder(LockedTournament& ladder, Intake intake,
                                  std::vector<std::optional<EntrantId>> knownIds,
                                  const RunOptions& runOptions, const std::stop_token& stop);

} // namespace ringside
