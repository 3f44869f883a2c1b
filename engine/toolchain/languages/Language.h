#pragma once

#include "bots/BotInterface.h"
#include "toolchain/ToolCheck.h"

namespace ringside {

/// A build that failed.
class BuildFailure : public std::exception {
public:
    explicit BuildFailure(Finding finding) : finding(std::move(finding)) {}

    Finding finding;
};

/// How the programs of one language are recognised, built and started.
struct Language {
    QString name;
    /// Whether a file is in this language. Binaries go by their first bytes.
    std::function<bool(const BotFile&)> owns;
    /// Whether such a file can be the start of a program.
    std::function<bool(const BotFile&)> starts;
    /// Throws BuildFailure or MissingToolchain.
    std::function<Program(const BotSource&, const BuildContext&)> build;
    /// Source is preferred to what was compiled from it.
    bool isCompiled = false;
};

/// What C and C++ sources are built into.
inline constexpr auto nativeProgram = "./ringside-bot";

/// Null for a file in none that Ringside knows.
const Language* languageOf(const BotFile& file);

/// Runs a build's commands among `files`, and gives what they leave in "out". Throws BuildFailure, or
/// MissingToolchain if the bot is not at fault.
BotFiles runBuild(BuildJob job, const BuildContext& context);
/// `files`, with those that end with one of `suffixes` as a compiler wants them.
BotFiles asCompilableText(BotFiles files, const QStringList& suffixes);
/// The paths that end with one of `suffixes`, each starting with "./" so that none is taken for an option.
QStringList pathsEndingWith(const BotFiles& files, const QStringList& suffixes);
/// How long a program's runtime may take to start, each time, without charge.
std::chrono::milliseconds startUpOf(const QString& program);
/// Throws MissingToolchain unless the command can be run.
Program programOf(BotFiles files, QStringList command);

} // namespace ringside
