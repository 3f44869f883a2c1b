#pragma once

#include "core/BotSource.h"

#include <optional>

/// What a bot's source shows of random numbers that do not come from its seat's seed.
namespace ringside::unseeded {

/// These two err towards yes, which only makes a trial longer.
bool mayReadClock(const BotSource& source);
bool mayUseEntropy(const BotSource& source);

/// The line of its main file that seeds a generator from the clock, if it never reads the seat's seed.
std::optional<int> clockSeedLine(const BotSource& source);

/// The same bot with its generators seeded from the seat's seed, to tell whether anything but they decides
/// its moves. It is for the trial only. Nothing if no such generator is found.
std::optional<BotSource> seededCopy(BotSource source);

} // namespace ringside::unseeded
