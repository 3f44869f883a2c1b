#pragma once

#include "games/Game.h"

namespace ringside::referee {

/// Does as a program says with ###Input and ###Output, until it ends the match.
std::unique_ptr<Referee> relayReferee(const Program* program, const MatchSetup& setup);

/// Whether a program that is started with no bots prints a command of this protocol.
bool speaksRelay(const Program& program, const MatchSetup& setup, const MatchEnvironment& environment);

/// Tries such a program with no bots. If it reads ###Start as a bot's answer, which puts every later answer
/// in the wrong place, says what to do; otherwise empty.
Message relayStartProblem(const Program& program, const MatchSetup& setup,
                          const MatchEnvironment& environment);

} // namespace ringside::referee
