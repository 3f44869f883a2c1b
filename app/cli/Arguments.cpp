#include "cli/Arguments.h"

#include "cli/Console.h"
#include "core/Registry.h"
#include "model/RulesFile.h"

namespace ringside::cli {
namespace {

QList<QCommandLineOption> optionsOf(const Command& command) {
    QList<QCommandLineOption> options{
        {"game", Console::tr("The game: %1. The default is rps.").arg(namesOf(allGames()).join(", ")),
         "NAME"},
        {"format",
         Console::tr("The format: %1. Each game has a default.").arg(namesOf(allFormats()).join(", ")),
         "NAME"},
        {"seed", Console::tr("Decides all chance. The default is 64 random bits, which are printed."), "N"},
        {"set", Console::tr("Changes a setting; may be repeated. The command settings lists them."),
         "NAME=VALUE"},
        {"rules",
         Console::tr("Takes the game, format and settings from what \"export FILE rules\" wrote, or from the "
                     "preset roshambo."),
         "RULES"},
        {"rounds", Console::tr("Gives a ladder that many more rounds."), "N"},
        {"language", Console::tr("c, cpp, python, java, csharp or javascript. The default is c."), "NAME"},
        {"debug",
         Console::tr("Shows what the bots print between the moves, and builds C and C++ with sanitizers.")},
        {"save-positions", Console::tr("Saves the position that each bot failed as DIR/NAME/input.txt."),
         "DIR"},
        {"jobs", Console::tr("How many builds or matches run at once. It never changes a result."), "N"},
        {"cluster", Console::tr("slurm plays the matches as job arrays. none cancels those, and plays here."),
         "NAME"},
        {"sbatch", Console::tr("Your options for sbatch, such as \"--time=30 --mem=2G\"; may be repeated."),
         "OPTIONS"},
        {"tasks", Console::tr("The most tasks in one job array. The default is 64."), "N"},
        {"entrant", Console::tr("Only this entrant's matches."), "NAME"},
        {"runs",
         Console::tr("How often the tournament is run again. By default, as often as takes about a minute, "
                     "up to 10000."),
         "N"},
        {"samples", Console::tr("In a two-seat game, the matches of each pair that the runs draw on."), "N"},
        {"top", Console::tr("Takes only the best N of each earlier tournament."), "N"},
        {"clear", Console::tr("Also grades it as if nothing had been found.")},
        {"all", Console::tr("Also for every other student whose bots have the same file names.")},
        {"grade", Console::tr("The new grade."), "N"},
        {"reason", Console::tr("Why. It is kept, and exported with the grade."), "TEXT"},
        {"into", Console::tr("For gradebook: the one that you downloaded. It is never changed."),
         "THEIRS.csv"},
        {"column", Console::tr("For gradebook: the column to fill."), "NAME"},
        {"term", Console::tr("For standings: only that term's entrants."), "LABEL"},
        {"aliases", Console::tr("Replaces students' names, and leaves out what their bots printed.")},
        {"csv", Console::tr("Prints a CSV table and nothing else.")},
        {"json", Console::tr("Writes JSON in place of CSV.")},
        {"no-play", Console::tr("Stops after the check on entry.")},
        {"no-sandbox", Console::tr("Runs the bots unconfined, with all your rights.")},
        {QStringList{"o", "output"}, Console::tr("Writes to a file instead of standard output."), "OUT"},
    };
    options.removeIf(
        [&](const QCommandLineOption& option) { return !command.options.contains(option.names().last()); });
    options.append({QStringList{"h", "help"}, Console::tr("Shows this help.")});
    return options;
}

QString spelled(const QString& option) {
    return (option.size() == 1 ? "-" : "--") + option;
}

} // namespace

Arguments::Arguments(const Command& command, const QStringList& words) : m_command(command) {
    QStringList known;
    for (const QCommandLineOption& option : optionsOf(command)) {
        m_parser.addOption(option);
        known << spelled(option.names().last());
    }
    if (!m_parser.parse(QStringList{command.name} + words)) {
        if (m_parser.unknownOptionNames().isEmpty())
            throw UsageError(m_parser.errorText());
        const QString unknown = spelled(m_parser.unknownOptionNames().first());
        throw UsageError(Console::tr("%1 has no option %2. %3")
                             .arg(command.name, unknown, suggestion(unknown, known).text()));
    }
    const qsizetype count = operands().size();
    if (!wantsHelp() &&
        (count < command.minOperands || (command.maxOperands >= 0 && count > command.maxOperands)))
        throw UsageError(Console::tr("Usage: ringside-cli %1 %2").arg(command.name, command.operands));
}

QString Arguments::help() const {
    QString text = Console::tr("Usage: ringside-cli %1 %2").arg(m_command.name, m_command.operands) + "\n\n" +
                   m_command.summary + "\n\n";
    for (const QCommandLineOption& option : optionsOf(m_command)) {
        QStringList names;
        for (const QString& name : option.names())
            names << spelled(name);
        text += helpLine(names.join(", ") + u' ' + option.valueName(), option.description());
    }
    return text;
}

Seed Arguments::seed() const {
    if (!has("seed"))
        return freshSeed();
    bool isNumber = false;
    const Seed seed = value("seed").toULongLong(&isNumber);
    if (!isNumber) {
        throw UsageError(Console::tr("--seed needs a whole number from 0 to %1, not \"%2\".")
                             .arg(QString::number(std::numeric_limits<Seed>::max()), value("seed")));
    }
    return seed;
}

Rules Arguments::rules(const SettingValues& fixed) const {
    RulesFile base =
        has("rules") ? RulesFile::read(value("rules")) : RulesFile{allGames().front()->name(), {}, {}};
    for (const QString& warning : base.warnings)
        Console::printNote(warning);
    const Game& game = findGame(has("game") ? value("game") : base.game);
    if (has("rules") && game.name() != base.game)
        throw UsageError(
            Console::tr("%1 holds rules for %2, not %3.").arg(value("rules"), base.game, game.name()));
    const Format& written = findFormat(base.format.isEmpty() ? game.defaultFormat() : base.format, game);
    const Format& format = has("format") ? findFormat(value("format"), game) : written;
    SettingValues& values = base.values;
    for (const SettingSpec& spec : &format == &written ? SettingSpecs() : written.settings(game))
        values.erase(spec.name);
    for (const auto& [name, given] : assignments())
        values[name] = given;
    for (const auto& [name, fixedValue] : fixed)
        values[name] = fixedValue;
    return {game, format, values, seed()};
}

SettingValues Arguments::assignments() const {
    SettingValues values;
    for (const QString& assignment : has("set") ? m_parser.values("set") : QStringList()) {
        if (!assignment.contains(u'='))
            throw UsageError(Console::tr("--set needs NAME=VALUE, not \"%1\".").arg(assignment));
        values[assignment.section(u'=', 0, 0).trimmed()] = assignment.section(u'=', 1);
    }
    return values;
}

RunOptions Arguments::runOptions() const {
    RunOptions runOptions;
    if (has("jobs"))
        runOptions.jobs =
            SettingSpec::integer("--jobs", 1, 1, maxJobs, {}, {}).normalised(value("jobs")).toInt();
    if (has("no-sandbox"))
        runOptions.isolation = Isolation::None;
    runOptions.isDebug = has("debug");
    return runOptions;
}

std::optional<ClusterOptions> Arguments::cluster(const std::optional<ClusterOptions>& unfinished) const {
    std::optional<ClusterOptions> options = unfinished;
    if (has("cluster"))
        options =
            SettingSpec::choice("--cluster", {{"slurm"}, {"none"}}, {}, {}).normalised(value("cluster")) ==
                    u"slurm"
                ? std::optional(unfinished.value_or(ClusterOptions()))
                : std::nullopt;
    if (!options && (has("sbatch") || has("tasks")))
        throw UsageError(Console::tr("--sbatch and --tasks need --cluster slurm."));
    if (has("sbatch"))
        splitWords(options->sbatch = m_parser.values("sbatch").join(u' '));
    if (has("tasks"))
        options->tasks =
            SettingSpec::integer("--tasks", 1, 1, maxClusterTasks, {}, {}).normalised(value("tasks")).toInt();
    return options;
}

} // namespace ringside::cli
