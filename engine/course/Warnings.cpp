#include "course/Warnings.h"

#include "core/Text.h"
#include "course/Deadline.h"
#include "course/Doubts.h"
#include "course/Grades.h"

namespace ringside {
namespace {

/// In other formats the entrants of a plain folder are seldom students.
bool isForGrades(const Tournament& tournament, const Entrant& entrant) {
    return entrant.submission.isGraded() && !tournament.rules().isContest() &&
           (gradesDependOnPlay(tournament) || !entrant.submission.system.isEmpty());
}

QString withNames(const QString& text, const std::vector<Entrant>& entrants,
                  const std::function<bool(const Entrant&)>& applies) {
    QStringList names;
    for (const Entrant& entrant : entrants) {
        if (entrant.submission.isGraded() && applies(entrant))
            names << entrant.submission.joined(&Student::name);
    }
    names.removeDuplicates();
    return names.isEmpty() ? QString() : Text::tr("%1: %2").arg(names.join(", "), text);
}

} // namespace

QStringList doubtsAboutSubmissions(const std::vector<Entrant>& entrants, const Settings& settings) {
    const bool hasDownload = std::ranges::any_of(
        entrants, [](const Entrant& entrant) { return !entrant.submission.system.isEmpty(); });
    QStringList lines{withNames(Text::tr("No grade is given, because this computer cannot test the bot. Fix "
                                         "this before the tournament starts."),
                                entrants, isUncheckable),
                      withNames(Text::tr("The game itself failed with this bot, so the bot is rejected. Read "
                                         "the error: if the game is at fault, fix it."),
                                entrants,
                                [](const Entrant& entrant) {
                                    return entrant.hasFinding(gameFailedCode) &&
                                           entrant.ruling == Ruling::None;
                                }),
                      withNames(Text::tr("The file is not named like the others in the LMS download, so this "
                                         "student is identified only by its name."),
                                entrants,
                                [&](const Entrant& entrant) {
                                    return hasDownload && entrant.submission.system.isEmpty() &&
                                           entrant.submission.version();
                                }),
                      withNames(settings.text("late-penalty").isEmpty()
                                    ? Text::tr("Canvas marked the submission as late. It is graded like the "
                                               "others, unless you set a late penalty.")
                                    : Text::tr("Canvas marked the submission as late, but gives no time, so "
                                               "it counts as one day late."),
                                entrants,
                                [&](const Entrant& entrant) {
                                    const QString& penalty = settings.text("late-penalty");
                                    return isMarkedLate(entrant) && !entrant.hasFinding("marked-late") &&
                                           (penalty.isEmpty() || penalty.contains(u'/'));
                                }),
                      deadlineCaveat(entrants, settings)};
    lines.removeAll(QString());
    return lines + doubtsAboutBots(entrants);
}

QStringList doubtsAboutImports(const std::vector<Import>& imports) {
    QStringList lines;
    for (const Import& import : imports) {
        if (import.layout == u"unknown-download")
            lines << Text::tr("%1 looks like a download from an LMS, but its layout is not one that Ringside "
                              "knows. Each file or folder was taken as a student: check the names.")
                         .arg(import.name);
        if (import.layout == u"unnamed-files")
            lines << Text::tr("The files of %1 do not say whose they are, as in a download from Google "
                              "Classroom, so the students cannot be told apart. Put each student's work in a "
                              "folder with their name or ID.")
                         .arg(import.name);
    }
    return lines;
}

QStringList warningsToSettle(const Tournament& tournament) {
    QStringList lines = doubtsAboutImports(tournament.imports()) +
                        doubtsAboutSubmissions(tournament.entrants(), tournament.rules().settings);
    QStringList duplicates;
    for (const Entrant& entrant : tournament.entrants()) {
        if (!isForGrades(tournament, entrant) || entrant.ruling != Ruling::None ||
            entrant.status() != Status::Warning)
            continue;
        for (const Finding& finding : entrant.findings) {
            if (finding.code == u"duplicate")
                duplicates << entrant.name;
            else
                lines << entrant.name + ": " + finding.detail.text().simplified();
        }
    }
    if (!duplicates.isEmpty())
        lines << Text::tr("%1: %2").arg(duplicates.join(", "), Finding{"duplicate"}.keyword().label);
    return lines;
}

} // namespace ringside
