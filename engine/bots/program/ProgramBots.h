#pragma once

#include "bots/Bot.h"

namespace ringside {

/// Any program that answers lines on its standard input, in any game.
BotPointer lineBot(Program program);
/// Any program that reads input.txt and writes move.txt, run once for each move.
BotPointer fileBot(Program program);

/// Whether the program, given `question` in input.txt, writes a move.txt at all.
bool writesMoveFile(const Program& program, const Seat& seat, const Question& question);
/// Whether the program answers the start of a match with "ready".
bool saysReady(const Program& program, const Seat& seat);

/// With the runtimes, and the seed in the environment.
SandboxOptions programSandboxOptions(const Seat& seat);

} // namespace ringside
