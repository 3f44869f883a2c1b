#pragma once

#include "core/BotSource.h"

namespace ringside {

/// Where Ringside's own files are in a bot's folder.
inline constexpr auto startupFolder = ".ringside/";

/// Starts `program` through resources/runtime, which limits the threads of libraries, and seeds the random
/// numbers of Python and Node from the seat's seed.
Program withStartupFiles(Program program);

/// `files` with those of resources/python, started by running `script` of those with one argument.
Program withPythonRuntime(BotFiles files, const QString& script, const QString& argument);

} // namespace ringside
