#pragma once

#include "games/Game.h"

namespace ringside::referee {

/// For a program that starts the bots itself, and prints scores or JSON. It is given a proxy command for each
/// bot. It keeps its own clock and may talk to several at once, so bytes are carried both ways as they come,
/// and no seat is asked.
std::unique_ptr<Referee> proxyReferee(const Program* program, const MatchSetup& setup);

} // namespace ringside::referee
