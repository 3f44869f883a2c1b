#include "entrants/Intake.h"

#include "bots/Human.h"
#include "core/Text.h"
#include "entrants/Discovery.h"
#include "entrants/FolderSearch.h"
#include "entrants/Manifest.h"
#include "entrants/downloads/Download.h"
#include "entrants/files/Archive.h"
#include "store/TournamentFile.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <ranges>

namespace ringside {
namespace {

using Role = Submission::Role;

/// One who is known only by the name of a file or folder. `place` tells namesakes apart, and is not kept.
Submission plainSubmission(Role role, const QString& name, const QString& place) {
    return {role,
            {{QCryptographicHash::hash(place.toUtf8(), QCryptographicHash::Sha256).toHex().left(16), name,
              name}}};
}

std::vector<Entrant> entrantsOfDownload(const Download& download, FolderSearch& search) {
    std::vector<Entrant> entrants;
    std::map<QString, std::size_t> placeOf;
    for (const HandIn& handIn : download.attempts) {
        const Submission submission{Role::Student, handIn.students, download.system};
        const auto [place, isNew] = placeOf.try_emplace(submission.joined(&Student::key), entrants.size());
        if (isNew)
            entrants.emplace_back().submission = submission;
        std::vector<Version>& versions = entrants[place->second].submission.versions;
        const int attempt = isNew ? 1 : versions.back().attempt + 1;
        for (Entrant& bot : search.handedIn(Item::folder(handIn.students.front().name, handIn.files)))
            versions.push_back(
                {attempt, handIn.time, handIn.isMarkedLate, bot.name, bot.origin, std::move(bot.source)});
    }
    for (Entrant& entrant : entrants)
        entrant.useVersion(static_cast<int>(entrant.submission.versions.size()) - 1);
    std::ranges::stable_sort(entrants, naturallyBefore, &Entrant::name);
    for (const Item& stray : download.strays) {
        for (FolderSearch::Found& found : search.field(Item::folder(nameAfterFile(stray.name), {stray})))
            entrants.push_back(std::move(found.entrant));
    }
    return entrants;
}

/// Which of the folders round a lone bot, outermost first, it is named after: "11" both for 11/bot and for
/// week2/11.
QString ownersName(const QStringList& folders, const QString& found) {
    for (const QString& folder : std::views::reverse(folders)) {
        if (std::ranges::all_of(folder, [](QChar letter) { return letter.isDigit(); }))
            return folder;
    }
    return isGenericName(found) ? tidyName(folders.first()) : found;
}

std::vector<Entrant> entrantsOfFolder(const Item& top, const QString& path, FolderSearch& search,
                                      const std::stop_token& stop) {
    // An archive often has one folder round everything.
    Item folder = top;
    QStringList wrappers;
    for (;;) {
        wrappers << folder.name;
        const std::vector<Item> entries = folder.children();
        if (const std::optional<Download> download = recogniseDownload(entries))
            return entrantsOfDownload(*download, search);
        if (entries.size() != 1 || wrappers.size() > deepestFolder ||
            !(entries.front().isFolder() || isArchive(entries.front())))
            break;
        folder = entries.front().isFolder() ? entries.front() : unpack(entries.front(), downloadLimits, stop);
    }
    std::vector<FolderSearch::Found> field = search.field(folder);
    if (field.size() == 1 && wrappers.size() > 1) {
        field = search.field(top);
        field.front().entrant.name = ownersName(wrappers, field.front().entrant.name);
    }
    std::vector<Entrant> entrants;
    for (FolderSearch::Found& found : field) {
        const bool isFolder =
            found.entrant.origin.contains(u'/') || found.entrant.source.entry != found.owner;
        const QString name =
            isFolder ? tidyName(withoutArchiveSuffix(found.owner)) : nameAfterFile(found.owner);
        found.entrant.submission = field.size() == 1
                                       ? plainSubmission(Role::Alone, found.entrant.name, path)
                                       : plainSubmission(Role::Student, name, path + u'/' + found.owner);
        entrants.push_back(std::move(found.entrant));
    }
    return entrants;
}

} // namespace

std::vector<Entrant> entrantsAt(const QFileInfo& place, const Game& game, const std::stop_token& stop) {
    FolderSearch search(game, stop);
    const Item item = Item::onDisk(place);
    const Item parent = Item::onDisk(QFileInfo(place.absolutePath()));
    if (item.name == manifestName)
        return entrantsOfFolder(parent, parent.diskPath(), search, stop);
    if (item.isFolder() || isArchive(item))
        return entrantsOfFolder(item.isFolder() ? item : unpack(item, downloadLimits, stop), item.diskPath(),
                                search, stop);
    Entrant entrant = search.loneFile(item, parent.children());
    entrant.submission = plainSubmission(Role::Alone, entrant.name, item.diskPath());
    return {entrant};
}

Entrant replacementAt(const QString& path, const Game& game, const std::stop_token& stop) {
    const QFileInfo place(path);
    if (!place.exists())
        throw Error(Text::tr("There is no file or folder %1.").arg(path));
    const Item item = Item::onDisk(place);
    if (!item.isFolder() && !isArchive(item))
        return entrantsAt(place, game, stop).front();
    return FolderSearch(game, stop)
        .handedIn(item.isFolder() ? item : unpack(item, submissionLimits, stop))
        .back();
}

std::vector<Entrant> entrantsOfTerm(const QString& path, const Game& game, int most) {
    const Tournament earlier = TournamentFile(path, TournamentFile::Access::Read).load();
    if (earlier.rules().game != &game)
        throw Error(Text::tr("%1 is a tournament of %2, not of %3.")
                        .arg(path, earlier.rules().game->title(), game.title()));
    if (!earlier.schedule() || (most < mostEntrants && !earlier.isFinished()))
        throw Error(Text::tr("%1 has not been played to its end, so its best are not known.").arg(path));
    const QString label = earlier.rules().settings.text("term");
    std::vector<Entrant> entrants;
    for (const Place& place : earlier.schedule()->places()) {
        const Entrant& played = earlier.entrants()[place.entrant];
        if (std::ssize(entrants) == most || isPlayedByPerson(played.source))
            continue;
        Entrant& entrant = entrants.emplace_back(Entrant{played.name, played.origin, played.source});
        entrant.author = played.author;
        // One that was let in then is let in again.
        entrant.ruling = played.passes() && played.ruling == Ruling::None ? Ruling::None : Ruling::Admitted;
        entrant.term = played.term;
        entrant.termRank = played.termRank;
        if (entrant.term.isEmpty()) {
            entrant.term = tidyName(label.isEmpty() ? QFileInfo(path).completeBaseName() : label);
            entrant.termRank = earlier.isFinished() ? place.rank : 0;
            entrant.name += " (" + entrant.term + u')';
        }
    }
    return entrants;
}

void settleGuests(std::vector<Entrant>& entrants) {
    const bool hasClass = std::ranges::any_of(
        entrants, [](const Entrant& entrant) { return entrant.submission.role == Role::Student; });
    for (Entrant& entrant : entrants) {
        if (hasClass && entrant.submission.role == Role::Alone)
            entrant.submission.role = Role::Guest;
    }
}

} // namespace ringside
