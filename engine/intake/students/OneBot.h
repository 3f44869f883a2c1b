#pragma once

#include "intake/candidates/EntryPattern.h"
#include "intake/files/GivenFile.h"

namespace ringside {

/// Whether a folder's files are one bot with its tests, copies and tools, and not a class. In doubt they are
/// a class, since then nobody is lost.
bool holdsOneBot(const GivenFiles& files, const EntryPattern& entry);

/// Whether `file` is part of the rock-paper-scissors or High/Low lab's own runner.
bool isLabRunner(const GivenFile& file);

} // namespace ringside
