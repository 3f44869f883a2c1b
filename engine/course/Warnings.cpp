#include "course/Warnings.h"

#include "core/Text.h"
#include "course/Deadline.h"
#include "course/Doubts.h"

namespace ringside {
namespace {

/// In other formats the entrants of a plain folder are seldom students.
bool isForGrades(const Tournament& tournament, const Entrant& entrant) {
    return entrant.submission.isGraded() &&
           (tournament.rules().format->gradesByTier() || !entrant.submission.system.isEmpty());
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
                      deadlineCaveat(entrants, settings)};
    lines.removeAll(QString());
    return lines + doubtsAboutBots(entrants);
}

QStringList warningsToSettle(const Tournament& tournament) {
    QStringList lines = doubtsAboutSubmissions(tournament.entrants(), tournament.rules().settings);
    for (const Entrant& entrant : tournament.entrants()) {
        if (!isForGrades(tournament, entrant) || entrant.ruling != Ruling::None ||
            entrant.status() != Status::Warning)
            continue;
        for (const Finding& finding : entrant.findings)
            lines << entrant.name + ": " + finding.detail.text().simplified();
    }
    return lines;
}

} // namespace ringside
