#include "course/Warnings.h"

#include "core/Text.h"
#include "course/Grades.h"
#include "entrants/checks/Deadline.h"

namespace ringside {
namespace {

/// In other formats the entrants of a plain folder are seldom students.
bool isForGrades(const Tournament& tournament, const Entrant& entrant) {
    return entrant.submission.isGraded() &&
           (tournament.rules().format->gradesByTier() || !entrant.submission.system.isEmpty());
}

QString doubtAbout(const Grade& grade, const Entrant& entrant, qsizetype entrantsOfStudent) {
    const Submission& submission = entrant.submission;
    const Version* used = submission.version();
    const auto bots =
        used ? std::ranges::count(submission.versions, used->attempt, &Version::attempt) : entrantsOfStudent;
    if (bots > 1)
        return Text::tr("%1 handed in %2 bots, and %3 is graded. You can choose another.")
            .arg(grade.student.name, QString::number(bots), entrant.origin);
    const auto isEarlierBot = [used](const Version& version) {
        return version.attempt < used->attempt && !version.source.interface.isEmpty();
    };
    if (used && !entrant.passes() && std::ranges::any_of(submission.versions, isEarlierBot))
        return Text::tr(
                   "%1 is rejected for attempt %2, and an earlier attempt holds a bot. You can choose that.")
            .arg(grade.student.name, QString::number(used->attempt));
    return {};
}

} // namespace

QStringList doubtsAboutSubmissions(const Tournament& tournament) {
    QHash<QString, qsizetype> entrantsOf;
    for (const Entrant& entrant : tournament.entrants())
        ++entrantsOf[entrant.submission.joined(&Student::key)];
    QStringList lines{deadlineCaveat(tournament.entrants(), tournament.rules().settings)};
    for (const Grade& grade : gradesOf(tournament)) {
        const Entrant& entrant = tournament.entrants()[grade.entrant];
        if (isForGrades(tournament, entrant) && !entrant.submission.isChosen &&
            entrant.ruling == Ruling::None)
            lines << doubtAbout(grade, entrant, entrantsOf[entrant.submission.joined(&Student::key)]);
    }
    lines.removeAll(QString());
    return lines;
}

QStringList warningsToSettle(const Tournament& tournament) {
    QStringList lines;
    for (const Entrant& entrant : tournament.entrants()) {
        if (!isForGrades(tournament, entrant) || entrant.ruling != Ruling::None ||
            entrant.status() != Status::Warning)
            continue;
        for (const Finding& finding : entrant.findings)
            lines << entrant.name + ": " + finding.detail.simplified();
    }
    return lines + doubtsAboutSubmissions(tournament);
}

} // namespace ringside
