#pragma once

#include "bots/BatchProcess.h"

namespace ringside {

/// A C function for rock-paper-scissors, linked with resources/c/ringside_lab.c or ringside_roshambo.c.
BotPointer labBot(const Program& program, const BatchFit& fit);

} // namespace ringside
