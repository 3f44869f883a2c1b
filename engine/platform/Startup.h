#pragma once

#include "core/BotSource.h"

namespace ringside {

/// The path of one of Ringside's own files, from a bot's folder.
QString runtimePath(const QString& name);

/// Starts `program` through resources/runtime, which limits the threads of libraries, and seeds the random
/// numbers of Python and Node from the seat's seed.
Program withStartupFiles(Program program);

/// `files` with those of resources/python, started by running `script` of those with one argument.
Program withPythonRuntime(BotFiles files, const QString& script, const QString& argument);

} // namespace ringside
