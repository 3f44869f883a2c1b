#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Text.h"
#include "core/Translation.h"
#include "platform/Availability.h"
#include "platform/Terminal.h"

namespace ringside::cli {
namespace {

std::vector<Command> allCommands() {
    const QStringList running{"jobs", "no-sandbox"};
    const QStringList playing = running + QStringList{"game", "format", "seed", "set", "rules"};
    const QStringList onCluster{"cluster", "sbatch", "tasks"};
    constexpr int any = -1;
    return {
        {"round", "BOT BOT", Console::tr("Plays one round of rock-paper-scissors."), 2, 2,
         playing + QStringList{"csv"}, roundCommand},
        {"match", "BOT...", Console::tr("Plays one match and prints it move by move."), 1, any,
         playing + QStringList{"csv", "debug"}, matchCommand},
        {"check", "BOTS...", Console::tr("The check on entry. Exits 1 if any bot is rejected."), 1, any,
         playing + QStringList{"csv", "save-positions"}, checkCommand},
        {"run", "FILE BOTS...", Console::tr("Creates a tournament file, checks the entrants and plays."), 2,
         any, playing + onCluster + QStringList{"no-play", "top"}, runCommand},
        {"admit", "FILE NAME", Console::tr("Lets an entrant play, whatever its check found."), 2, 2,
         running + QStringList{"clear"}, admitCommand},
        {"reject", "FILE NAME", Console::tr("Leaves an entrant out."), 2, 2, running, rejectCommand},
        {"choose", "FILE STUDENT [N]",
         Console::tr("Lists a student's attempts and bots, or makes one count."), 2, 3,
         running + QStringList{"all"}, chooseCommand},
        {"roster",
         "FILE ROSTER",
         Console::tr("Gives each group's grade to all the members in a CSV roster."),
         2,
         2,
         {},
         rosterCommand},
        {"regrade", "FILE STUDENT [BOT]", Console::tr("Checks a replacement bot, or sets a grade."), 2, 3,
         running + QStringList{"grade", "reason"}, regradeCommand},
        {"rubric", "FILE", Console::tr("Shows or changes the rubric."), 1, 1, {"set"}, rubricCommand},
        {"resume", "FILE", Console::tr("Does whatever is left of a tournament."), 1, 1,
         running + onCluster + QStringList{"no-play", "rounds", "set"}, resumeCommand},
        {"add", "FILE BOTS...", Console::tr("Adds entrants to a ladder. A known name is a new version."), 2,
         any, running, addCommand},
        {"withdraw", "FILE NAME", Console::tr("Takes an entrant off a ladder."), 2, 2, {}, withdrawCommand},
        {"new-bot",
         "DIR",
         Console::tr("Writes a working starter bot."),
         1,
         1,
         {"game", "language"},
         newBotCommand},
        {"verify", "FILE", Console::tr("Plays the matches again. Exits 1 if any differs."), 1, 1,
         running + QStringList{"entrant"}, verifyCommand},
        {"ratings",
         "FILE",
         Console::tr("Shows ratings with their intervals, and cycles."),
         1,
         1,
         {},
         ratingsCommand},
        {"odds", "FILE", Console::tr("Runs the tournament again many times: was it luck?"), 1, 1,
         running + QStringList{"runs", "samples", "csv"}, oddsCommand},
        {"log",
         "FILE [MATCH]",
         Console::tr("Prints a match's log, or every match's."),
         1,
         2,
         {"aliases"},
         logCommand},
        {"export",
         "FILE TABLE",
         Console::tr(
             "Writes a table, such as standings or grades; or the rules, a gradebook, feedback or a site."),
         2,
         2,
         {"output", "json", "into", "column", "aliases", "term", "set"},
         exportCommand},
        {"settings",
         "",
         Console::tr("Lists a game's settings and built-in players."),
         0,
         0,
         {"game", "format"},
         settingsCommand},
        {"task",
         "DIR JOB",
         Console::tr("What each task of a Slurm job array runs. Ringside submits it."),
         2,
         2,
         {"no-sandbox"},
         taskCommand},
    };
}

QString overview() {
    QString text = Console::tr("Usage: ringside-cli COMMAND [OPTIONS]") + "\n\n";
    for (const Command& command : allCommands())
        text += helpLine(command.name + u' ' + command.operands, command.summary);
    return text + u'\n' +
           Console::tr("A BOT is a file, a bot's folder, builtin:NAME or voter:A,B,C. BOTS may also be a "
                       "folder of bots, a course system's download or an earlier tournament.\n"
                       "ringside-cli COMMAND --help lists a command's options.") +
           u'\n';
}

ExitStatus dispatch(QStringList words, const std::stop_token& stop) {
    if (words.isEmpty()) {
        Console::printNote(overview().trimmed());
        return WrongUsage;
    }
    if (words.size() == 2 && words.first() == u"help")
        words = QStringList{words.last(), "--help"};
    const QString name = words.takeFirst();
    if (QStringList{"--help", "-h", "help", "--version"}.contains(name)) {
        Console::print(name == u"--version" ? QString("ringside-cli " RINGSIDE_VERSION "\n") : overview());
        return Done;
    }
    QStringList names;
    for (const Command& command : allCommands()) {
        names << command.name;
        if (command.name != name)
            continue;
        const Arguments arguments(command, words);
        if (!arguments.wantsHelp())
            return command.run(arguments, stop);
        Console::print(arguments.help());
        return Done;
    }
    throw UsageError(Console::tr("There is no command \"%1\". %2").arg(name, suggestion(name, names).text()));
}

ExitStatus fail(ExitStatus status, const QString& message) {
    Console::printNote("ringside-cli: " + printable(message));
    return status;
}

ExitStatus execute(const QStringList& words, const std::stop_token& stop) {
    try {
        return dispatch(words, stop);
    } catch (const UsageError& error) {
        return fail(WrongUsage, error.message());
    } catch (const SandboxUnavailable& error) {
        return fail(Failed, error.message() + u'\n' +
                                Console::tr("For bots that you trust, --no-sandbox runs them unconfined."));
    } catch (const Cancelled&) {
        return fail(Failed, Console::tr("Stopped."));
    } catch (const std::exception& error) {
        return fail(Failed, QString::fromUtf8(error.what()));
    }
}

} // namespace
} // namespace ringside::cli

int main(int argc, char** argv) {
    std::stop_source stop;
    const ringside::InterruptWatcher watcher([&] { stop.request_stop(); });
    const QCoreApplication application(argc, argv);
    // Scripts read what it prints, so it does not follow the system.
    const QString language = qEnvironmentVariable("RINGSIDE_LANGUAGE");
    ringside::useLanguage(language.isEmpty() ? "en" : language);
    return ringside::cli::execute(QCoreApplication::arguments().sliced(1), stop.get_token());
}
