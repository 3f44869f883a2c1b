#include "intake/Intake.h"

#include "core/Text.h"
#include "core/source/Manifest.h"
#include "intake/candidates/ClassEntrants.h"
#include "intake/candidates/LoneFile.h"
#include "intake/files/Archive.h"
#include "intake/students/Layout.h"
#include "intake/students/PlainClass.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>

namespace ringside {
namespace {

using Role = Submission::Role;

Intake intakeOf(ClassFiles files, const QString& name, const SearchOptions& options) {
    // A course system's order is that of its ids.
    const auto strays = std::ranges::stable_partition(
        files.works, [](const SubmittedWork& work) { return !work.owner.system.isEmpty(); });
    std::ranges::stable_sort(files.works.begin(), strays.begin(), naturallyBefore, &SubmittedWork::name);
    Import import{name, files.layout, 0, std::move(files.setAside)};
    std::vector<Entrant> entrants =
        entrantsOfClass(files.works, EntryPattern(options.entry), import.setAside, options.stop);
    QSet<QString> students;
    for (Entrant& entrant : entrants) {
        for (const Student& student :
             entrant.submission.isGraded() ? entrant.submission.students : std::vector<Student>())
            students << student.key;
        if (std::vector<Version>& versions = entrant.submission.versions;
            import.layout == u"one-bot" && versions.size() == 1 && versions.front().folder.isEmpty())
            entrant.origin = versions.front().origin = name;
    }
    import.students = static_cast<int>(students.size());
    return {std::move(entrants), {std::move(import)}};
}

FileItem openedFolder(const FileItem& item, const SearchOptions& options) {
    return item.isFolder() ? item : unpack(item, downloadLimits, options.stop);
}

} // namespace

Intake entrantsAt(const QFileInfo& place, const SearchOptions& options) {
    FileLister lister(options.recogniser, options.stop);
    const QString folder = place.absolutePath();
    if (place.fileName() == manifestName)
        return entrantsAt(QFileInfo(folder), options);
    const QString path = QDir::cleanPath(place.absoluteFilePath());
    const FileItem item = FileItem::onDisk(place);
    if (item.isForbidden())
        throw Error(item.refusal());
    if (item.isFolder() || isArchive(item))
        return intakeOf(
            divideAmongStudents(openedFolder(item, options), path, EntryPattern(options.entry), lister),
            item.name, options);
    QStringList classmates;
    for (const QString& other : options.classFiles) {
        if (QFileInfo(other).absolutePath() == folder)
            classmates << QFileInfo(other).fileName();
    }
    Entrant entrant = loneFileEntrant(item, FileItem::onDisk(QFileInfo(folder)), classmates, lister);
    entrant.submission = plainSubmission(Role::Alone, entrant.name, path);
    return {{entrant}};
}

Entrant replacementAt(const QString& path, const SearchOptions& options) {
    const QFileInfo place(path);
    if (!place.exists())
        throw Error(Text::tr("There is no file or folder %1.").arg(path));
    const FileItem item = FileItem::onDisk(place);
    if (item.isRefused() || (!item.isFolder() && !isArchive(item)))
        return entrantsAt(place, options).entrants.front();
    FileLister lister(options.recogniser, options.stop);
    return intakeOf(asOneBot(openedFolder(item, options), path, lister), item.name, options).entrants.front();
}

void settleGuests(std::vector<Entrant>& entrants) {
    const bool hasClass = std::ranges::any_of(
        entrants, [](const Entrant& entrant) { return entrant.submission.role == Role::Student; });
    for (Entrant& entrant : entrants) {
        if (hasClass && entrant.submission.role == Role::Alone)
            entrant.submission.role = Role::Guest;
    }
}

bool mayBeBaselines(const Import& import, const std::vector<Import>& all) {
    static const QRegularExpression name("baseline|guest|reference|staff|opponent",
                                         QRegularExpression::CaseInsensitiveOption);
    const QStringList plain{"files", "folders"};
    return plain.contains(import.layout) && import.students > 1 &&
           std::ranges::any_of(all, [&](const Import& other) {
               return other != import && other.students > 0 && other.layout != u"one-bot" &&
                      (!plain.contains(other.layout) || import.name.contains(name));
           });
}

} // namespace ringside
