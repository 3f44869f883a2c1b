#include "actions/AddRoster.h"
#include "actions/ChangeSettings.h"
#include "actions/DecideOnEntrant.h"
#include "actions/FindByName.h"
#include "actions/OpenTournament.h"
#include "actions/RegradeStudent.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Text.h"
#include "course/Doubts.h"
#include "course/Grades.h"
#include "course/Warnings.h"
#include "export/FilesTable.h"
#include "intake/Intake.h"
#include "model/CourseSettings.h"

namespace ringside::cli {
namespace {

Tournament storedTournament(const Arguments& arguments) {
    return openTournament(arguments.operands().first());
}

ExitStatus carryOut(const Arguments& arguments, const EntrantDecision& decision,
                    const std::stop_token& stop) {
    for (const Entrant& entrant : decide(arguments.file(), decision, arguments.runOptions(), stop))
        Console::print(describeCheck(entrant));
    return Done;
}

ExitStatus rule(const Arguments& arguments, Ruling ruling, const std::stop_token& stop) {
    return carryOut(arguments,
                    {EntrantDecision::Kind::Rule,
                     entrantCalled(storedTournament(arguments), arguments.operands()[1]), ruling},
                    stop);
}

} // namespace

void printIntakeSummary(const std::vector<Entrant>& entrants, const std::vector<Import>& imports,
                        const Settings& settings, const QString& path) {
    constexpr qsizetype namesShown = 8;
    QStringList lines = importSummary(imports);
    const QStringList setAside =
        setAsideSummary(entrants, imports, path.isEmpty() ? std::numeric_limits<int>::max() : namesShown);
    if (!setAside.isEmpty())
        lines << (path.isEmpty()
                      ? Console::tr("Ignored files:")
                      : Console::tr("Ignored files (to list every file: ringside-cli export %1 files):")
                            .arg(path)) +
                     "\n  " + setAside.join("\n  ");
    if (const QStringList doubts = doubtsAboutImports(imports) + doubtsAboutSubmissions(entrants, settings);
        !doubts.isEmpty())
        lines << Console::tr("Review these:") + "\n  " + doubts.join("\n  ");
    for (const Import& import : imports) {
        if (mayBeBaselines(import, imports))
            lines << Console::tr("The bots in %1 are graded as students. If they are your own baselines, put "
                                 "guest: before its path.")
                         .arg(import.name);
    }
    if (!doubtsAboutBots(entrants).isEmpty())
        lines << (path.isEmpty()
                      ? Console::tr("To specify which file is the bot, add --set entry=PATTERN.")
                      : Console::tr("To specify which file is the bot, add --set entry=PATTERN. Or add "
                                    "--no-play, and then use: ringside-cli choose %1 STUDENT [N] [--all]")
                            .arg(path));
    for (const QString& line : lines)
        Console::printNote(printable(line));
}

ExitStatus admitCommand(const Arguments& arguments, const std::stop_token& stop) {
    return rule(arguments, arguments.has("clear") ? Ruling::Cleared : Ruling::Admitted, stop);
}

ExitStatus rejectCommand(const Arguments& arguments, const std::stop_token& stop) {
    return rule(arguments, Ruling::Rejected, stop);
}

ExitStatus chooseCommand(const Arguments& arguments, const std::stop_token& stop) {
    const Tournament tournament = storedTournament(arguments);
    const GradedStudent grade = findStudent(tournament, arguments.operands()[1]);
    std::vector<EntrantDecision> choices;
    QString list;
    for (EntrantId id = 0; id < std::ssize(tournament.entrants()); ++id) {
        const Entrant& entrant = tournament.entrants()[id];
        const Submission& submission = entrant.submission;
        for (int version = 0; std::ranges::count(submission.students, grade.student) > 0 &&
                              version < std::max<qsizetype>(std::ssize(submission.versions), 1);
             ++version) {
            choices.push_back(
                {arguments.has("all") ? EntrantDecision::Kind::ChooseForAll : EntrantDecision::Kind::Choose,
                 id, Ruling::None, version});
            list +=
                QString("%1 %2  %3\n")
                    .arg(id == grade.entrant && version == submission.usedVersion ? "*" : " ",
                         QString::number(choices.size()),
                         submission.versions.empty() ? entrant.origin : submission.versions[version].title());
        }
    }
    if (arguments.operands().size() == 3)
        return carryOut(arguments,
                        choices[SettingSpec::integer("N", 1, 1, std::ssize(choices), {}, {})
                                    .normalised(arguments.operands()[2])
                                    .toInt() -
                                1],
                        stop);
    Console::print(printable(list));
    return Done;
}

ExitStatus regradeCommand(const Arguments& arguments, const std::stop_token& stop) {
    const QStringList operands = arguments.operands();
    const RegradeRequest request{
        findGrade(storedTournament(arguments), operands[1]).student.key, arguments.value("reason"),
        arguments.has("grade") ? std::optional(gradeOf(arguments.value("grade"), "--grade")) : std::nullopt,
        operands.value(2)};
    Console::print(printable(regrade(operands[0], request, arguments.runOptions(), stop)) + u'\n');
    return Done;
}

ExitStatus rosterCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    Console::print(printable(addRoster(arguments.file(), arguments.operands()[1])) + u'\n');
    return Done;
}

ExitStatus rubricCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    if (arguments.has("set"))
        changeRubric(arguments.file(), arguments.assignments());
    const Tournament tournament = storedTournament(arguments);
    for (const SettingSpec& spec : rubricSettings())
        Console::print(helpLine(spec.name + u'=' + tournament.rules().settings.text(spec.name), spec.help));
    return Done;
}

} // namespace ringside::cli
