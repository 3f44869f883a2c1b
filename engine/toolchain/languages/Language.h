#pragma once

#include "core/source/FileKind.h"
#include "toolchain/Builder.h"
#include "toolchain/Tool.h"

#include <functional>

namespace ringside {

using FileTest = std::function<bool(const BotFile&)>;

/// How the programs of one language are recognised, built and started.
struct Language {
    QString name;
    /// Whether a file is in this language. Binaries go by their first bytes.
    FileTest owns;
    /// Whether such a file can be the start of a program.
    FileTest starts = [](const BotFile& /*file*/) { return true; };
    /// Throws BuildFailure or MissingToolchain.
    std::function<Program(const BotSource&, const BuildOptions&)> build;
    /// Source is preferred to what was compiled from it.
    bool isCompiled = false;
    /// The folders that a file declares itself to be in, outermost first, in a language that has such
    /// packages.
    std::function<QStringList(const BotFile&)> packageOf;
    ProjectLayout layout;
    /// Its folder in resources/starters, if it has one.
    QString starterKey;
    std::vector<Tool> tools;
};

/// In the order in which they are offered a file.
const std::vector<Language>& allLanguages();
/// Null for a file in none that Ringside knows.
const Language* languageOf(const BotFile& file);

FileTest endingWith(const QStringList& suffixes);

} // namespace ringside
