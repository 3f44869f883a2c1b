#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Text.h"
#include "core/Translation.h"
#include "platform/Availability.h"
#include "platform/Terminal.h"

namespace ringside::cli {
namespace {

std::vector<Command> allCommands() {
    const QStringList running{"jobs", "no-sandbox", "env"};
    const QStringList changing = running + QStringList{"reason"};
    const QStringList playing = running + QStringList{"game", "format", "seed", "set", "rules"};
    const QStringList onCluster{"cluster", "sbatch", "tasks"};
    constexpr int any = -1;
    return {
        {"round", "BOT BOT", Console::tr("Plays one round of rock-paper-scissors."), 2, 2,
         playing + QStringList{"csv"}, roundCommand},
        {"match", "BOT...", Console::tr("Plays one match and prints it move by move."), 1, any,
         playing + QStringList{"csv", "debug", "pictures", "times", "again", "with"}, matchCommand},
        {"compare", "NEW OLD",
         Console::tr("Plays two versions of a bot against each other, and says which is better."), 2, 2,
         playing, compareCommand},
        {"check", "BOTS...", Console::tr("Builds and tests bots. Exits with status 1 if any is rejected."), 1,
         any, playing + QStringList{"csv", "save-positions"}, checkCommand},
        {"run", "FILE BOTS...", Console::tr("Creates a tournament file, tests the bots and plays."), 2, any,
         playing + onCluster + QStringList{"no-play", "top"}, runCommand},
        {"admit", "FILE NAME", Console::tr("Allows a bot to play even if it failed its tests."), 2, 2,
         changing + QStringList{"clear"}, admitCommand},
        {"reject", "FILE NAME", Console::tr("Excludes a bot from the tournament."), 2, 2, changing,
         rejectCommand},
        {"choose", "FILE STUDENT [N]",
         Console::tr("Lists a student's attempts and bots, or selects one to grade."), 2, 3,
         changing + QStringList{"all"}, chooseCommand},
        {"roster",
         "FILE ROSTER",
         Console::tr("Imports group members from a CSV roster."),
         2,
         2,
         {"reason"},
         rosterCommand},
        {"regrade", "FILE STUDENT [BOT]",
         Console::tr("Regrades a student: tests a replacement bot, or sets a grade."), 2, 3,
         running + QStringList{"grade", "reason"}, regradeCommand},
        {"rubric",
         "FILE",
         Console::tr("Shows or changes the grading rubric."),
         1,
         1,
         {"set", "reason"},
         rubricCommand},
        {"resume", "FILE", Console::tr("Continues a tournament from where it stopped."), 1, 1,
         running + onCluster + QStringList{"no-play", "rounds", "more-matches", "set", "game", "reason"},
         resumeCommand},
        {"forfeit",
         "FILE NAME",
         Console::tr("Makes a bot forfeit its matches in which the game failed."),
         2,
         2,
         {"match", "reason"},
         forfeitCommand},
        {"add", "FILE BOTS...", Console::tr("Adds new bots or late students, and updates existing ones."), 1,
         any, changing + QStringList{"student", "name"}, addCommand},
        {"replace", "FILE NAME BOT",
         Console::tr("Replaces a bot, or one of its files. The original is kept."), 3, 3,
         changing + QStringList{"file"}, replaceCommand},
        {"rename", "FILE OLD NEW", Console::tr("Gives a bot another name."), 3, 3, {"reason"}, renameCommand},
        {"guest",
         "FILE NAME",
         Console::tr("Makes a student's bot a guest, which plays but is not graded."),
         2,
         2,
         {"graded", "reason"},
         guestCommand},
        {"disqualify",
         "FILE NAME",
         Console::tr("Disqualifies a bot. It needs --reason."),
         2,
         2,
         {"reason"},
         disqualifyCommand},
        {"withdraw",
         "FILE NAME",
         Console::tr("Removes a bot from a ladder."),
         2,
         2,
         {"reason"},
         withdrawCommand},
        {"cancel",
         "FILE",
         Console::tr("Cancels a ladder's rounds that are queued or partly played."),
         1,
         1,
         {"reason"},
         cancelCommand},
        {"set", "FILE", Console::tr("Shows or changes a tournament's settings."), 1, 1,
         changing + QStringList{"set", "format", "seed", "replay", "no-play"}, setCommand},
        {"undo", "FILE", Console::tr("Undoes the last action or run."), 1, 1, {}, undoCommand},
        {"redo", "FILE", Console::tr("Does again what was last undone."), 1, 1, {}, redoCommand},
        {"new-bot",
         "DIR",
         Console::tr("Creates a working starter bot."),
         1,
         1,
         {"game", "language", "no-sandbox", "env"},
         newBotCommand},
        {"new-game",
         "DIR",
         Console::tr("Creates a working game in Python, for you to edit."),
         1,
         1,
         {},
         newGameCommand},
        {"verify", "FILE", Console::tr("Reruns the matches. Exits with status 1 if any result differs."), 1,
         1, running + QStringList{"entrant"}, verifyCommand},
        {"ratings",
         "FILE",
         Console::tr("Shows Elo ratings with confidence intervals."),
         1,
         1,
         {},
         ratingsCommand},
        {"odds", "FILE", Console::tr("Simulates the tournament to estimate the odds of winning."), 1, 1,
         running + QStringList{"runs", "samples", "csv"}, oddsCommand},
        {"log",
         "FILE [MATCH]",
         Console::tr("Prints the log of one match, or of all matches."),
         1,
         2,
         {"aliases", "pictures", "times", "no-sandbox", "env"},
         logCommand},
        {"export",
         "FILE TABLE",
         Console::tr("Exports a table (such as standings or grades), rules, a gradebook, feedback, sources, "
                     "a kit or a website."),
         2,
         2,
         {"output", "json", "into", "column", "aliases", "term", "set", "all-versions", "without", "env"},
         exportCommand},
        {"settings",
         "",
         Console::tr("Lists a game's settings and built-in bots."),
         0,
         0,
         {"game", "format", "no-sandbox", "env"},
         settingsCommand},
        {"task",
         "DIR JOB",
         Console::tr("For internal use: runs one task of a Slurm job array."),
         2,
         2,
         {"no-sandbox", "env"},
         taskCommand},
    };
}

QString overview() {
    QString text = Console::tr("Usage: ringside-cli COMMAND [OPTIONS]") + "\n\n";
    for (const Command& command : allCommands())
        text += helpLine(command.name + u' ' + command.operands, command.summary);
    return text + u'\n' +
           Console::tr("A BOT is a file, a bot's folder, builtin:NAME or voter:A,B,C. BOTS can also be a "
                       "folder of bots, a download from your learning management system (LMS) or an earlier "
                       "tournament.\nringside-cli COMMAND --help lists a command's options.") +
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
        const Arguments arguments(command, words, stop);
        arguments.useEnvironments();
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
        return fail(
            Failed,
            error.message() + u'\n' +
                Console::tr("If you trust the bots, use --no-sandbox to run them without the sandbox."));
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
