#pragma once

#include "support/Fixtures.h"

namespace ringside::test {

/// Does what a page of the manual says, in `folder`: saves the files that it says to save, and runs its
/// blocks of shell commands. Nothing may fail. `path` is from the project's root.
CliRun followPage(const QString& path, const Scratch& folder);

} // namespace ringside::test
