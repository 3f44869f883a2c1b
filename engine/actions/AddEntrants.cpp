#include "actions/AddEntrants.h"

#include "actions/AddToField.h"
#include "actions/AddToLadder.h"
#include "actions/ExportFiles.h"
#include "bots/Recogniser.h"
#include "core/PathHints.h"
#include "core/Text.h"
#include "intake/ClassIdentity.h"
#include "intake/files/FileItem.h"
#include "intake/lms/LmsDownload.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace ringside {
namespace {

void requireRoom(const Tournament& tournament, std::size_t added) {
    if (const std::size_t all = tournament.entrants().size() + added; all > maxEntrants)
        throw Error(Text::tr("A tournament can have at most %1 bots, but this one has %2.")
                        .arg(maxEntrants)
                        .arg(all));
}

/// A ladder that has no schedule yet is like any tournament before play.
bool goesByRounds(const LockedTournament& locked) {
    return locked.isLadder() && locked.tournament.schedule();
}

Entrant botAt(const QString& path, const Rules& rules, const QString& entry, const std::stop_token& stop) {
    return replacementAt(path, {recogniserFor(*rules.game, rules.supportFiles()), entry, stop});
}

/// That of the student, or one for a new student that a later download of the class would match.
Submission ownerFor(const StudentToAdd& student, const Tournament& tournament) {
    QString system;
    for (const Entrant& entrant : tournament.entrants()) {
        const Submission& submission = entrant.submission;
        if (submission.isStudents() && !entrant.isSuperseded() &&
            std::ranges::any_of(submission.students, [&](const Student& known) {
                return known.id.compare(student.id, Qt::CaseInsensitive) == 0;
            }))
            return {submission.role, submission.students, submission.system};
        system = submission.system.isEmpty() ? system : submission.system;
    }
    return {Submission::Role::Student,
            {studentOf(system, student.name.trimmed().isEmpty() ? student.id : student.name, student.id)},
            system};
}

Entrant withOneFile(const Entrant& known, const Replacement& replacement, const Rules& rules,
                    const std::stop_token& stop) {
    if (!QFileInfo(replacement.path).isFile())
        throw Error(Text::tr("There is no file %1.").arg(replacement.path));
    BotFiles files = known.source.files;
    QStringList paths;
    for (const BotFile& file : files)
        paths << file.path;
    // Its name is enough, if only one file has it.
    QStringList named = paths;
    named.removeIf([&](const QString& path) { return fileNameOf(path) != replacement.file; });
    const QString path = named.size() == 1 ? named.first() : replacement.file;
    if (named.size() > 1 && !paths.contains(path))
        throw UsageError(
            Text::tr("Several files of %1 have that name: %2.").arg(known.name, named.join(", ")));
    std::erase_if(files, [&](const BotFile& file) { return file.path == path; });
    files.push_back(FileItem::onDisk(QFileInfo(replacement.path)).read(path));
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(folder.errorString());
    writeBotFiles(folder.filePath("bot"), files);
    Entrant entrant =
        botAt(folder.filePath("bot"), rules,
              known.isBuilt ? u'"' + known.source.entry + u'"' : rules.settings.text("entry"), stop);
    if (!paths.contains(path) && entrant.source.isSameBotAs(known.source))
        throw UsageError(Text::tr("%1 has no file %2, and would not use one. Its files are: %3.")
                             .arg(known.name, path, shortList(paths, 10)));
    entrant.origin = known.origin;
    for (Version& version : entrant.submission.versions)
        version.origin = known.origin;
    return entrant;
}

} // namespace

std::vector<Addition> addEntrants(const FileToChange& target, Intake intake, const RunOptions& runOptions,
                                  const std::stop_token& stop) {
    LockedTournament locked(target);
    requireRoom(locked.tournament, intake.entrants.size());
    if (goesByRounds(locked))
        return addToLadder(locked, std::move(intake), {}, runOptions, stop);
    const std::vector<std::optional<EntrantId>> known =
        matchToClass(intake.entrants, locked.tournament.entrants());
    return addToField(locked, std::move(intake), known, runOptions, stop);
}

std::vector<Addition> addStudent(const FileToChange& target, const StudentToAdd& student,
                                 const RunOptions& runOptions, const std::stop_token& stop) {
    if (student.id.trimmed().isEmpty())
        throw UsageError(Text::tr("Enter the student's ID, as the gradebook has it."));
    LockedTournament locked(target);
    const Rules& rules = locked.tournament.rules();
    requireRoom(locked.tournament, 1);
    Submission owner = ownerFor({student.id.trimmed(), student.name}, locked.tournament);
    Intake intake{
        {student.bot.isEmpty() ? Entrant() : botAt(student.bot, rules, rules.settings.text("entry"), stop)}};
    Entrant& entrant = intake.entrants.front();
    entrant.name = owner.joined(&Student::name);
    owner.versions = std::move(entrant.submission.versions);
    owner.usedVersion = entrant.submission.usedVersion;
    for (Version& version : owner.versions)
        version.name = entrant.name;
    entrant.submission = std::move(owner);
    const std::vector<std::optional<EntrantId>> known =
        matchToClass(intake.entrants, locked.tournament.entrants());
    if (student.bot.isEmpty() && known.front())
        throw UsageError(Text::tr("%1 is already in the tournament.").arg(entrant.name));
    const bool isNew = !known.front() && !student.bot.isEmpty();
    std::vector<Addition> additions =
        (goesByRounds(locked) && !student.bot.isEmpty() ? addToLadder : addToField)(locked, std::move(intake),
                                                                                    known, runOptions, stop);
    additions.front().isNewStudent = isNew;
    return additions;
}

std::vector<Addition> replaceBot(const FileToChange& target, const Replacement& replacement,
                                 const RunOptions& runOptions, const std::stop_token& stop) {
    LockedTournament locked(target);
    const Rules& rules = locked.tournament.rules();
    const Entrant& known = locked.tournament.entrants()[replacement.entrant];
    requireRoom(locked.tournament, 1);
    if (known.isSuperseded())
        throw Error(Text::tr("%1 takes no part in the tournament (%2).")
                        .arg(known.name, keywordOf(known.absence).label));
    Entrant entrant = replacement.file.isEmpty()
                          ? botAt(replacement.path, rules, rules.settings.text("entry"), stop)
                          : withOneFile(known, replacement, rules, stop);
    entrant.name = known.storedName();
    entrant.submission.versions = entrant.versions();
    const Version* old = known.submission.version();
    for (Version& version : entrant.submission.versions) {
        version.name = entrant.name;
        version.time = old ? old->time : QString();
        version.isMarkedLate = old && old->isMarkedLate;
    }
    entrant.submission.system = known.submission.system;
    entrant.submission.isChosen = true;
    return (goesByRounds(locked) ? addToLadder : addToField)(locked, {{entrant}}, {replacement.entrant},
                                                             runOptions, stop);
}

} // namespace ringside
