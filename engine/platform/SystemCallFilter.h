#pragma once

#include "platform/FileDescriptor.h"

namespace ringside {

/// A descriptor from which bubblewrap can read the seccomp program for bots.
FileDescriptor openSystemCallFilter();

} // namespace ringside
