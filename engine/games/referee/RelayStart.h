#pragma once

#include "bots/Bot.h"
#include "model/Rules.h"

namespace ringside::referee {

/// Tries a relay referee with no bots. If it reads ###Start as a bot's answer, which puts every later answer
/// in the wrong place, says what to do; otherwise empty. `seat` gives the sandbox's settings.
QString relayStartProblem(const Rules& rules, const Seat& seat);

} // namespace ringside::referee
