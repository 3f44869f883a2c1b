#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Text.h"
#include "course/Grades.h"
#include "course/Rulings.h"
#include "play/CourseSettings.h"
#include "store/TournamentFile.h"

namespace ringside::cli {
namespace {

Tournament storedTournament(const Arguments& arguments) {
    return TournamentFile(arguments.operands().first(), TournamentFile::Access::Read).load();
}

ExitStatus carryOut(const Arguments& arguments, const Decision& decision, const std::stop_token& stop) {
    decide(arguments.operands().first(), decision, arguments.machine(), stop);
    Console::print(describeCheck(storedTournament(arguments).entrants()[decision.entrant]));
    return Done;
}

ExitStatus rule(const Arguments& arguments, Ruling ruling, const std::stop_token& stop) {
    return carryOut(
        arguments,
        {Decision::Kind::Rule, entrantCalled(storedTournament(arguments), arguments.operands()[1]), ruling},
        stop);
}

} // namespace

EntrantId entrantCalled(const Tournament& tournament, const QString& name) {
    QStringList names;
    for (const Entrant& entrant : tournament.entrants())
        names << entrant.name;
    if (names.contains(name))
        return static_cast<EntrantId>(names.indexOf(name));
    if (hasStudents(tournament))
        return findGrade(tournament, name).entrant;
    throw UsageError(
        Console::tr("No entrant is called \"%1\". Did you mean \"%2\"?").arg(name, nearestName(name, names)));
}

ExitStatus admitCommand(const Arguments& arguments, const std::stop_token& stop) {
    return rule(arguments, arguments.has("clear") ? Ruling::Cleared : Ruling::Admitted, stop);
}

ExitStatus rejectCommand(const Arguments& arguments, const std::stop_token& stop) {
    return rule(arguments, Ruling::Rejected, stop);
}

ExitStatus chooseCommand(const Arguments& arguments, const std::stop_token& stop) {
    const Tournament tournament = storedTournament(arguments);
    const Grade grade = findGrade(tournament, arguments.operands()[1]);
    std::vector<Decision> choices;
    QString list;
    for (EntrantId id = 0; id < std::ssize(tournament.entrants()); ++id) {
        const Entrant& entrant = tournament.entrants()[id];
        const Submission& submission = entrant.submission;
        for (int version = 0; std::ranges::count(submission.students, grade.student) > 0 &&
                              version < std::max<qsizetype>(std::ssize(submission.versions), 1);
             ++version) {
            choices.push_back({Decision::Kind::Choose, id, Ruling::None, version});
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
    const Appeal appeal{
        findGrade(storedTournament(arguments), operands[1]).student.key, arguments.value("reason"),
        arguments.has("grade") ? std::optional(gradeOf(arguments.value("grade"), "--grade")) : std::nullopt,
        operands.value(2)};
    Console::print(printable(regrade(operands[0], appeal, arguments.machine(), stop)) + u'\n');
    return Done;
}

ExitStatus rubricCommand(const Arguments& arguments, const std::stop_token& /*stop*/) {
    if (arguments.has("set"))
        changeRubric(arguments.operands().first(), arguments.assignments());
    const Tournament tournament = storedTournament(arguments);
    for (const SettingSpec& spec : rubricSettings())
        Console::print(helpLine(spec.name + u'=' + tournament.rules().settings.text(spec.name), spec.help));
    return Done;
}

} // namespace ringside::cli
