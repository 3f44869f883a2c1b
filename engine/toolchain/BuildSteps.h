#pragma once

#include "core/Finding.h"
#include "toolchain/Builder.h"

namespace ringside {

// What the builds of all languages are made of.

/// A build that failed.
class BuildFailure : public std::exception {
public:
    explicit BuildFailure(Finding finding) : finding(std::move(finding)) {}

    Finding finding;
};

/// The finding for a build that failed with `messages`, pointing at the first error in one of `files`.
Finding buildFailure(const BuildResult& failed, const BotFiles& files);

/// Runs a build's commands among `files`, and gives what they leave in "out". Throws BuildFailure, or
/// MissingToolchain if the bot is not at fault.
BotFiles runBuild(BuildJob job, const BuildOptions& options);
/// Gives what the first of `jobs` to succeed leaves in "out", or throws the failure with the fewest errors.
/// They all use the same programs.
BotFiles runFirstBuild(std::vector<BuildJob> jobs, const BuildOptions& options);

/// The bot's own files, which it may read as it plays, with what was built from them.
BotFiles withOutputs(BotFiles files, const BotFiles& outputs);
/// `files`, with those that end with one of `suffixes` as a compiler wants them.
BotFiles asCompilableText(BotFiles files, const QStringList& suffixes);
/// The same for a compiler that takes nothing but UTF-8.
BotFiles asUtf8(BotFiles files, const QStringList& suffixes);

/// In place of the `failure` of a bot whose project asks for a later version of its language.
BuildFailure compilerTooOld(const QString& language, const Finding& failure);

/// The paths that end with one of `suffixes`, each starting with "./" so that none is taken for an option.
QStringList pathsEndingWith(const BotFiles& files, const QStringList& suffixes);
/// Throws MissingToolchain unless the command can be run.
Program programOf(BotFiles files, QStringList command);

} // namespace ringside
