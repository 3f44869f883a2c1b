#pragma once

#include "actions/FileToChange.h"
#include "cli/Command.h"
#include "run/check/EntrantCheck.h"

#include <QCommandLineParser>

namespace ringside::cli {

/// The words after a command's name. Whatever is wrong with them is thrown as UsageError.
class Arguments {
public:
    Arguments(const Command& command, const QStringList& words, std::stop_token stop);

    bool wantsHelp() const { return m_parser.isSet("help"); }
    QString help() const;

    QStringList operands() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const {
        return m_command.options.contains(option) && m_parser.isSet(option);
    }
    QString value(const QString& option) const { return m_parser.value(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    /// The first operand, with --reason.
    FileToChange file() const { return {operands().first(), has("reason") ? value("reason") : QString()}; }
    /// From --seed, or a new one.
    Seed seed() const;

    /// From --game, --format, --seed and --set. `fixed` overrides those settings.
    Rules rules(const SettingValues& fixed = {}) const;
    /// Null without --game.
    std::shared_ptr<const Game> game() const;
    /// Applies --env to the whole process.
    void useEnvironments() const;
    /// From --set.
    SettingValues assignments() const;
    /// From --jobs and --no-sandbox.
    RunOptions runOptions() const;
    /// From --cluster, --sbatch and --tasks, which override those of an unfinished run.
    std::optional<ClusterOptions> cluster(const std::optional<ClusterOptions>& unfinished = {}) const;

private:
    const Command& m_command;
    QCommandLineParser m_parser;
    std::stop_token m_stop;
};

} // namespace ringside::cli
