#include "entrants/FolderSearch.h"

#include "core/Text.h"
#include "entrants/CSource.h"
#include "entrants/Discovery.h"
#include "entrants/LabRecipe.h"
#include "entrants/Manifest.h"
#include "entrants/ProgramRecipe.h"
#include "entrants/files/Archive.h"
#include "entrants/files/BotFolder.h"
#include "entrants/languages/Java.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ringside {
namespace {

using Found = FolderSearch::Found;

constexpr int mostEntriesSearched = 400'000;
constexpr qint64 mostKeptBytes = qint64{2} << 30;

const Item* itemNamed(const std::vector<Item>& entries, const QString& name) {
    const auto found = std::ranges::find(entries, name, &Item::name);
    return found == entries.end() ? nullptr : &*found;
}

/// Whether a file that is no bot is still somebody's entry: a kim.pdf must not go unnoticed. What an editor
/// or a compiler leaves beside player_kim.c is not.
bool isSubmission(const Item& file, const std::vector<Item>& beside) {
    static const QRegularExpression document(
        R"(^(?!readme|licen[cs]e|notes\.|input\.txt|move\.txt|cmakelists|requirements))"
        R"((.*(\.(pdf|docx?|odt|rtf|pages|txt|md|png|jpe?g|heic|ipynb|rb|go|rs|kt|hs)|~)|player_.*(?<!\.h))$)",
        QRegularExpression::CaseInsensitiveOption);
    return isCFile(file.name) || file.isRefused() ||
           (file.name.contains(document) && !itemNamed(beside, QFileInfo(file.name).baseName() + ".c"));
}

/// Folders that are part of a program's layout, and seldom a bot of their own.
bool isLayoutFolder(const QString& name) {
    return QStringList{"src",   "main",   "java",    "bin",   "obj",     "out",
                       "build", "target", "classes", "debug", "release", "dist"}
        .contains(name.toLower());
}

bool isBot(const Found& found) {
    return !found.entrant.source.interface.isEmpty();
}

bool isCompiled(const Found& found) {
    const BotFile* main = found.entrant.source.entryFile();
    const Language* language = main ? languageOf(*main) : nullptr;
    return language && language->isCompiled;
}

bool isCourseBot(const Found& found) {
    return isBot(found) && found.entrant.source.language == u"C" &&
           found.entrant.source.interface != untriedInterface;
}

/// A test or a training script beside a bot.py, which reads nothing that Ringside would give it.
bool isSideScript(const Found& part, const Found& main) {
    static const QRegularExpression listens(R"(input\.txt|stdin|\binput\s*\(|readline)");
    return !part.entry.isEmpty() && part.entry != main.entry && isGenericName(main.entrant.name) &&
           !isGenericName(part.entrant.name) &&
           !QString::fromUtf8(part.entrant.source.files.front().content).contains(listens);
}

/// What another main file imports is its helper, and what was compiled from one is its product.
void dropPartsOfOthers(std::vector<Found>& found) {
    std::vector<Found> mains;
    std::ranges::copy_if(found, std::back_inserter(mains),
                         [](const Found& main) { return !main.entry.isEmpty() && !isCompiled(main); });
    std::erase_if(found, [&](const Found& part) {
        if (isCompiled(part)) {
            const QString stem = QFileInfo(part.entry).baseName();
            return !part.entry.isEmpty() && std::ranges::any_of(mains, [&](const Found& main) {
                return stem == QFileInfo(main.entry).baseName() || part.entry.endsWith("a.out") ||
                       part.entry.contains(u'/');
            });
        }
        const QString& language = part.entrant.source.language;
        return (language == u"Python" || language == u"JavaScript") &&
               std::ranges::any_of(mains, [&](const Found& main) {
                   return language == main.entrant.source.language &&
                          (uses(main.entrant.source.files.front(), part.entrant.origin) ||
                           isSideScript(part, main));
               });
    });
}

/// Students hand in the whole lab folder: the course's runner, what they built from it, and its stock
/// players.
void dropCourseFiles(std::vector<Found>& found) {
    // No stock player reads a history, so one that does is the student's work.
    const auto isStock = [](const Found& part) {
        const BotFile* main = part.entrant.source.entryFile();
        return isStockPlayer(QFileInfo(part.entry).baseName()) && main && !main->content.contains("hist[");
    };
    if (std::ranges::none_of(found,
                             [](const Found& main) { return !main.entry.isEmpty() && isCourseBot(main); }))
        return;
    std::erase_if(found, [](const Found& part) {
        return !part.entry.isEmpty() && !isCourseBot(part) &&
               (isCompiled(part) || part.entrant.source.language == u"C");
    });
    std::erase_if(found,
                  [](const Found& part) { return !isBot(part) && part.entrant.source.leftOut.isEmpty(); });
    if (found.size() > 1)
        std::erase_if(found, isStock);
}

Entrant withoutBot(const Item& folder) {
    Entrant entrant{tidyName(folder.name), folder.name};
    readBotFolder(folder, entrant.source);
    // Only their names are needed.
    for (BotFile& file : entrant.source.files)
        file.content = isCFile(file.path) ? file.content : QByteArray();
    return entrant;
}

} // namespace

Entrant FolderSearch::recognised(const Item& file) const {
    Entrant entrant{nameAfterFile(file.name), file.name};
    BotSource& source = entrant.source;
    source.entry = file.name;
    try {
        const BotFile& main = source.files.emplace_back(file.read(file.name));
        source.language = languageOf(main) ? languageOf(main)->name : QString();
        const auto recipe = std::ranges::find_if(
            allRecipes(), [&](const Recipe* recipe) { return recipe->recognises(main, m_game); });
        source.interface = recipe == allRecipes().end() ? QString() : (*recipe)->name();
    } catch (const Unreadable& error) {
        noteLeftOut(source, error.message());
    }
    return entrant;
}

Entrant FolderSearch::loneFile(const Item& file, const std::vector<Item>& beside) {
    Entrant entrant = recognised(file);
    addUsedSiblings(entrant, beside);
    return entrant;
}

// Only helpers: another entrant's main file is never brought along.
void FolderSearch::addUsedSiblings(Entrant& entrant, const std::vector<Item>& beside) {
    const QString suffix = u'.' + QFileInfo(entrant.source.entry).suffix();
    const bool isScripted = suffix == u".py" || suffix.endsWith("js");
    const bool isC = isCFile(entrant.source.entry);
    BotFiles& files = entrant.source.files;
    for (std::size_t next = 0; next < files.size() && files.size() < mostBotFiles; ++next) {
        for (const Item& sibling : beside) {
            const bool fits = sibling.name.endsWith(u".h") ||
                              (!isC && (sibling.name.endsWith(u".hpp") || sibling.name.endsWith(suffix)));
            if (!fits || sibling.isFolder() || sibling.isLink() || !uses(files[next], sibling.name) ||
                std::ranges::count(files, sibling.name, &BotFile::path) > 0)
                continue;
            if (const BotSource helper = recognised(sibling).source; helper.files.empty())
                noteLeftOut(entrant.source, helper.leftOut.trimmed());
            else if (isScripted || helper.interface.isEmpty())
                files.push_back(helper.files.front());
        }
    }
}

std::vector<Found> FolderSearch::field(const Item& folder) {
    return search(folder, 0);
}

std::vector<Entrant> FolderSearch::handedIn(const Item& folder) {
    // Inside another, so that a folder whose name is a layout's is still taken whole.
    std::vector<Found> found =
        search(Item::folder(folder.name, {Item::folder(QStringLiteral("-"), folder.children())}), 1);
    BotSource problems;
    for (const Found& part : found) {
        if (!isBot(part) && !part.entrant.source.leftOut.isEmpty())
            noteLeftOut(problems, part.entrant.source.leftOut.trimmed());
    }
    std::erase_if(found, std::not_fn(isBot));
    std::ranges::stable_sort(found, {}, [](const Found& part) {
        return std::tuple(isCourseBot(part), !looksSetAside(part.entrant.origin),
                          -part.entrant.origin.count(u'/'));
    });
    if (found.empty())
        found.push_back({withoutBot(folder)});
    std::vector<Entrant> entrants;
    for (Found& part : found) {
        for (const QString& cause : problems.leftOut.split(u'\n', Qt::SkipEmptyParts))
            noteLeftOut(part.entrant.source, cause);
        Entrant& entrant = entrants.emplace_back(std::move(part.entrant));
        if (entrant.origin == u"-" || !isBot({entrant}))
            entrant.origin = entrant.source.entry.isEmpty() ? Text::tr("no bot") : entrant.source.entry;
        else
            entrant.origin.remove(0, entrant.origin.startsWith("-/") ? 2 : 0);
        entrant.name = tidyName(folder.name);
    }
    return entrants;
}

std::vector<Found> FolderSearch::candidatesBelow(const Item& entry, int depth) {
    try {
        const Item folder = entry.isFolder() ? entry : unpack(entry, submissionLimits, m_stop);
        std::vector<Found> found = depth < deepestFolder && entry.name != u"node_modules"
                                       ? search(folder, depth + 1)
                                       : std::vector<Found>();
        if (depth == 0 && std::ranges::none_of(found, isBot))
            found = {{handedIn(folder).front()}};
        for (Found& below : found) {
            // An archive stays packed in the bot around it, so what is in it must be whole by itself.
            if (!entry.isFolder() && !below.entry.isEmpty())
                below = {wholeFolder(folder, &below)};
            if (below.entrant.origin == folder.name || !isBot(below))
                below.entrant.origin = entry.name;
            else
                below.entrant.origin.prepend(entry.name + u'/');
            if (!below.entry.isEmpty())
                below.entry.prepend(entry.name + u'/');
            if (depth == 0 && found.size() == 1)
                below.entrant.name = tidyName(folder.name);
            else if (isGenericName(below.entrant.name))
                below.entrant.name = tidyName(folder.name + u'/' + below.entrant.name);
        }
        return found;
    } catch (const Unreadable& error) {
        return {{recognised(Item::refused(entry.name, error.message()))}};
    }
}

std::vector<Found> FolderSearch::candidatesIn(const std::vector<Item>& entries, int depth) {
    std::vector<Found> found;
    for (const Item& entry : entries) {
        if (m_stop.stop_requested())
            throw Cancelled();
        if (entry.isFolder() || isArchive(entry)) {
            for (Found& below : candidatesBelow(entry, depth))
                found.emplace_back(std::move(below)).owner = entry.name;
            continue;
        }
        Entrant entrant = recognised(entry);
        const bool isMain = !entrant.source.interface.isEmpty();
        const QStringList packages = isMain ? javaPackageOf(entrant.source.files.front()) : QStringList();
        if (isMain || isSubmission(entry, entries))
            found.push_back({std::move(entrant), isMain ? entry.name : QString(), packages, entry.name});
    }
    dropPartsOfOthers(found);
    if (depth > 0)
        dropCourseFiles(found);
    return found;
}

std::vector<Found> FolderSearch::search(const Item& folder, int depth) {
    const std::vector<Item> entries = entriesOf(folder);
    std::vector<Found> found = candidatesIn(entries, depth);
    const auto isMain = [](const Found& candidate) { return !candidate.entry.isEmpty(); };

    // Beside a student's bots, their other files are not further entries.
    if (depth > 0 && std::ranges::any_of(found, isBot))
        std::erase_if(found, [](const Found& part) {
            return !isBot(part) && part.entrant.source.leftOut.isEmpty() && !isCFile(part.entrant.origin);
        });
    Found* main = std::ranges::count_if(found, isMain) == 1 ? &*std::ranges::find_if(found, isMain) : nullptr;
    if (itemNamed(entries, manifestName))
        return {{wholeFolder(folder, main)}};
    if (main && std::ranges::count_if(found, isBot) == 1) {
        const bool isPackage = !main->packages.isEmpty() && main->packages.last() == folder.name;
        if (depth == 0 || !(isPackage || isLayoutFolder(folder.name)))
            return {{wholeFolder(folder, main)}};
        main->packages.resize(main->packages.size() - (isPackage ? 1 : 0));
        return {*main};
    }
    for (Found& candidate : found) {
        if (candidate.entry.contains(u'/')) {
            // Beside other bots, a folder called "java" or "main" is a bot of its own after all.
            candidate.entry.remove(0, candidate.owner.size() + 1);
            candidate.entrant = wholeFolder(*itemNamed(entries, candidate.owner), &candidate);
        } else if (isMain(candidate)) {
            addUsedSiblings(candidate.entrant, entries);
        }
        candidate.entry.clear();
    }
    return found;
}

std::vector<Item> FolderSearch::entriesOf(const Item& folder) {
    std::vector<Item> entries = folder.children();
    m_searched += std::ssize(entries);
    if (m_searched > mostEntriesSearched || m_keptBytes > mostKeptBytes) {
        throw Error(
            Text::tr(
                "More than %1 files or %2 GiB were searched for bots, up to %3. Choose the bots' own folder.")
                .arg(QString::number(mostEntriesSearched), QString::number(mostKeptBytes >> 30),
                     folder.name));
    }
    return entries;
}

Entrant FolderSearch::wholeFolder(const Item& folder, const Found* main) {
    Entrant entrant{tidyName(folder.name), folder.name};
    BotSource& source = entrant.source;
    source = main ? BotSource{main->entrant.source.interface, main->entrant.source.language, main->entry}
                  : BotSource{untriedInterface};
    readBotFolder(folder, source);
    for (const BotFile& file : source.files)
        m_keptBytes += file.content.size();
    return entrant;
}

} // namespace ringside
