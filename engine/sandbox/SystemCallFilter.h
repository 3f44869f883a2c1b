#pragma once

#include "sandbox/Descriptor.h"

namespace ringside {

/// A descriptor from which bubblewrap can read the seccomp program for bots.
Descriptor openSystemCallFilter();

} // namespace ringside
