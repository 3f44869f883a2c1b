#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

Language javaSources();
Language javaClasses();
Language javaArchive();

/// "org.example.Bot", for a source file.
QString javaClassNameOf(const BotFile& file);
/// The class in the bot's main file, which resources/java loads. Throws as Language::build does.
Program buildJavaClass(const BotSource& source, const BuildOptions& options);

} // namespace ringside
