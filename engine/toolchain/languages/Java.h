#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

Language javaSources();
Language javaClasses();
Language javaArchive();

/// The folders of a source or class file's package, outermost first. None for any other file.
QStringList javaPackageOf(const BotFile& file);

} // namespace ringside
