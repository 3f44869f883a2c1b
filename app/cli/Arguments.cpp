#include "cli/Arguments.h"

#include "cli/Console.h"
#include "core/Registry.h"
#include "model/RulesFile.h"
#include "platform/Environment.h"
#include "run/LoadGame.h"

namespace ringside::cli {
namespace {

QList<QCommandLineOption> optionsOf(const Command& command) {
    QList<QCommandLineOption> options{
        {"game",
         command.name == u"resume"
             ? Console::tr("Replaces a Python game with the one in this file or folder.")
             : Console::tr("The game: %1. Or the file or folder of your own Python game. The default is rps.")
                   .arg(gameNames().join(", ")),
         "NAME"},
        {"format",
         Console::tr("The format: %1. For stages, list several with commas. Each game has a default.")
             .arg(namesOf(allFormats()).join(", ")),
         "NAME"},
        {"seed",
         Console::tr("The random seed. The same seed gives the same results. By default a new one is chosen "
                     "and printed."),
         "N"},
        {"set",
         Console::tr("Changes a setting. Can be repeated. \"ringside-cli settings\" lists the settings."),
         "NAME=VALUE"},
        {"rules",
         Console::tr("Loads the game, format and settings from a file made by \"export FILE rules\", or from "
                     "the preset roshambo."),
         "RULES"},
        {"rounds", Console::tr("Plays N more rounds of a ladder."), "N"},
        {"more-matches",
         Console::tr("Plays N more matches for each student whose grade is close, against that baseline."),
         "N"},
        {"language", Console::tr("c, cpp, python, java, csharp, go, rust or javascript. The default is c."),
         "NAME"},
        {"debug",
         Console::tr("Shows what the bots print between the moves, and builds C and C++ with sanitizers.")},
        {"save-positions", Console::tr("Saves the position in which each bot failed as DIR/NAME/input.txt."),
         "DIR"},
        {"jobs",
         Console::tr("The number of builds or matches to run in parallel. It does not affect the results."),
         "N"},
        {"cluster",
         Console::tr("\"slurm\" plays the matches on a Slurm cluster. \"none\" cancels any jobs and plays on "
                     "this computer."),
         "NAME"},
        {"sbatch", Console::tr("Your own sbatch options, such as \"--time=30 --mem=2G\". Can be repeated."),
         "OPTIONS"},
        {"tasks", Console::tr("The maximum number of tasks per job array. The default is 64."), "N"},
        {"entrant", Console::tr("Verifies only this bot's matches."), "NAME"},
        {"runs",
         Console::tr(
             "The number of simulations. The default is as many as take about a minute, up to 10000."),
         "N"},
        {"samples",
         Console::tr(
             "In a two-player game, the number of real matches per pair that the simulations are based on."),
         "N"},
        {"top", Console::tr("Imports only the top N bots of each earlier tournament."), "N"},
        {"clear", Console::tr("Also grades the bot as if it had passed its tests.")},
        {"all", Console::tr("Makes the same choice for every student whose bots have the same file names.")},
        {"grade", Console::tr("The new grade."), "N"},
        {"reason",
         command.name == u"regrade"
             ? Console::tr("The reason for the regrade. It is saved, and exported with the grade.")
             : Console::tr("Why you are doing this. It is saved in the history."),
         "TEXT"},
        {"replay", Console::tr("Allows a change that voids the results, and plays all the matches again.")},
        {"student",
         Console::tr(
             "The ID of the student whose bot it is. With no bot, adds a student who submitted nothing."),
         "ID"},
        {"name", Console::tr("With --student: the name of a new student."), "NAME"},
        {"file", Console::tr("Replaces only the bot's file of this name, or adds it."), "NAME"},
        {"graded", Console::tr("Makes the bot a student's again.")},
        {"again", Console::tr("Plays a match of this tournament again, with its deal: match --again FILE N."),
         "FILE"},
        {"with", Console::tr("With --again: puts another bot in the place of NAME. Can be repeated."),
         "NAME=BOT"},
        {"times", Console::tr("Also prints how long each move took, from 1 ms on.")},
        {"without",
         Console::tr("For kit: leaves out starter, support, baselines, or one baseline. Can be repeated."),
         "PART"},
        {"all-versions", Console::tr("For sources: every version that was handed in, and the guests too.")},
        {"into", Console::tr("For gradebook: the file that you downloaded from your LMS. It is not changed."),
         "THEIRS.csv"},
        {"column", Console::tr("For gradebook: the column to fill."), "NAME"},
        {"term", Console::tr("For standings: lists only the bots from this semester."), "LABEL"},
        {"aliases", Console::tr("Replaces students' names with aliases, and leaves out their bots' output.")},
        {"csv", Console::tr("Prints a CSV table and nothing else.")},
        {"json", Console::tr("Writes JSON instead of CSV.")},
        {"env",
         Console::tr("A virtual environment, conda environment or JDK for the bots and the game to use. Can "
                     "be repeated."),
         "DIR"},
        {"pictures",
         Console::tr(
             "Prints the game's pictures too. A match whose pictures were not saved is played again.")},
        {"match", Console::tr("Only the match with this number."), "N"},
        {"no-play", Console::tr("Builds and tests the bots, but does not start the tournament.")},
        {"no-sandbox",
         Console::tr("Runs the bots without the sandbox, with full access to your files and network.")},
        {QStringList{"o", "output"},
         Console::tr("Writes to a file instead of standard output. A name that ends with .xlsx gives an "
                     "Excel workbook."),
         "OUT"},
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

Arguments::Arguments(const Command& command, const QStringList& words, std::stop_token stop)
    : m_command(command), m_stop(std::move(stop)) {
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
    const std::shared_ptr<const Game> loaded =
        has("game") ? this->game() : loadGame(base.game, runOptions().isolation, m_stop);
    const Game& game = *loaded;
    // A Python game may be kept anywhere.
    if (has("rules") && game.name() != base.game && !(base.game.contains(u'/') && game.name().contains(u'/')))
        throw UsageError(
            Console::tr("%1 contains rules for %2, not %3.").arg(value("rules"), base.game, game.name()));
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

std::shared_ptr<const Game> Arguments::game() const {
    return has("game") ? loadGame(value("game"), runOptions().isolation, m_stop) : nullptr;
}

void Arguments::useEnvironments() const {
    if (has("env"))
        ringside::useEnvironments(m_parser.values("env"));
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
