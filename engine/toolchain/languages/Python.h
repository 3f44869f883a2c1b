#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

Language pythonSources();

/// The bot as a module, which that script of resources/python imports. Throws as Language::build does.
Program buildPythonModule(const BotSource& source, const BuildOptions& options, const QString& script);

} // namespace ringside
