#pragma once

#include "core/BotSource.h"
#include "platform/SandboxOptions.h"

#include <stop_token>

namespace ringside {

/// Commands to run, in order, in a sandbox that holds `inputs`. They leave what they make in the folder
/// "out".
struct BuildJob {
    BotFiles inputs;
    std::vector<QStringList> commands;
    QStringList environment;
    std::chrono::milliseconds timeLimit = std::chrono::seconds(30);
    /// Takes the whole folder as the output, not only "out".
    bool keepsEverything = false;
};

struct BuildResult {
    /// Not Ok if a command crashed or passed a limit, which `cause` then words.
    Verdict verdict = Verdict::Ok;
    Message cause;
    int exitStatus = 0;
    QString messages;
    BotFiles outputs; ///< With paths from "out".

    bool succeeded() const { return verdict == Verdict::Ok && exitStatus == 0; }
    /// As gcc's messages show.
    qsizetype errorCount() const { return messages.count(": error: "); }
};

/// A program that building or running a bot needs is not installed, or does not work.
class MissingToolchain : public std::exception {
public:
    MissingToolchain(QString program, QString package, Message problem = {})
        : program(std::move(program)), package(std::move(package)), problem(std::move(problem)) {}

    /// For the bot's finding.
    Message message() const;

    QString program;
    QString package;
    /// What is wrong with one that is installed.
    Message problem;
};

/// Changes when `program` is installed, removed or upgraded.
QByteArray programIdentity(const QString& program);
/// Throws MissingToolchain unless sandboxes can find `program`.
void requireProgram(const QString& program, const QString& package);

/// Runs jobs, and remembers the successful ones by their content, in the user's cache folder.
class Builder {
public:
    Builder(Isolation isolation, std::stop_token stop) : m_isolation(isolation), m_stop(std::move(stop)) {}

    Isolation isolation() const { return m_isolation; }
    const std::stop_token& stop() const { return m_stop; }

    BuildResult run(const BuildJob& job) const;
    BuildResult runUncached(const BuildJob& job) const;

    /// A word about something that took long to find out, kept in the same cache.
    static void remember(const QByteArray& subject, const QString& word);
    static std::optional<QString> recall(const QByteArray& subject);
    /// Drops what has not been used for a long time.
    static void pruneCache();

private:
    Isolation m_isolation;
    std::stop_token m_stop;
};

struct BuildOptions {
    Builder builder;
    BotLimits limits;
    /// With sanitizers, where the language has them.
    bool isDebug = false;
};

} // namespace ringside
