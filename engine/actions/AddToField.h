#pragma once

#include "actions/Addition.h"
#include "actions/LockedTournament.h"
#include "bots/Bot.h"
#include "intake/Intake.h"

namespace ringside {

/// For every format but a ladder, before or after the start. `knownIds` says whose version each is.
std::vector<Addition> addToField(LockedTournament& locked, Intake intake,
                                 std::vector<std::optional<EntrantId>> knownIds, const RunOptions& runOptions,
                                 const std::stop_token& stop);

} // namespace ringside
