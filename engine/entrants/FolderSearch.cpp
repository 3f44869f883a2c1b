#include "entrants/FolderSearch.h"

#include "core/Error.h"
#include "core/Text.h"
#include "entrants/CSource.h"
#include "entrants/Discovery.h"
#include "entrants/Manifest.h"
#include "entrants/ProgramRecipe.h"
#include "entrants/languages/Java.h"

#include <QRegularExpression>

#include <algorithm>

namespace ringside {
namespace {

constexpr int deepestFolder = 12;
constexpr int mostEntriesSearched = 100'000;

/// Why a submission cannot be read. It becomes that entrant's finding, and stops nobody else.
class Unreadable : public Error {
public:
    using Error::Error;
};

void collect(Entrant& entrant, const std::function<void()>& readFiles) {
    try {
        readFiles();
    } catch (const Unreadable& error) {
        entrant.source.files.clear();
        entrant.findings = {{"unreadable", Status::Rejected, error.message(), {}}};
        entrant.isChecked = true;
    }
}

BotFile readBotFile(const QFileInfo& file, const QDir& root) {
    const QString path = root.relativeFilePath(file.absoluteFilePath());
    if (file.size() > mostBotBytes)
        throw Unreadable(Text::tr("%1 is larger than the limit of %2 MiB.")
                             .arg(path, QString::number(mostBotBytes >> 20)));
    QFile reader(file.filePath());
    if (!reader.open(QIODevice::ReadOnly))
        throw Unreadable(Text::tr("%1 cannot be read: %2.").arg(path, reader.errorString()));
    return {path, reader.read(file.size()), file.isExecutable()};
}

/// Whether a file that is no bot is still somebody's entry: a player_kim.pdf must not go unnoticed.
/// What an editor or a compiler leaves beside player_kim.c is not.
bool isSubmission(const QFileInfo& file) {
    return isCFile(file.fileName()) || (file.fileName().startsWith("player_") && file.suffix() != u"h" &&
                                        !file.dir().exists(file.baseName() + ".c"));
}

/// Folders that are part of a program's layout, and never a bot of their own.
bool isLayoutFolder(const QString& name) {
    return QStringList{"src",   "main",   "java",    "bin",   "obj",     "out",
                       "build", "target", "classes", "debug", "release", "dist"}
        .contains(name.toLower());
}

/// Whether `user` includes, imports or names the file or folder at `path`.
bool uses(const BotFile& user, const QString& path) {
    const QFileInfo used(path.section(u'/', 0, 0));
    const QString stem = QRegularExpression::escape(used.completeBaseName());
    const QString suffix = QFileInfo(user.path).suffix();
    QString pattern = R"(#\s*include\s*")" + stem + R"(\.h\w*")";
    if (suffix == u"py")
        pattern = R"((?m)^\s*(from\s+\.?|import\s+([\w.]+\s*,\s*)*))" + stem + R"(\b)";
    else if (suffix.endsWith("js"))
        pattern = R"(['"]\./)" + stem + R"(['"./])";
    else if (suffix == u"java" || suffix == u"cs")
        pattern = R"(\b)" + stem + R"(\b)";
    else if (suffix == u"class")
        pattern = stem;
    return user.path != path && QString::fromLatin1(user.content).contains(QRegularExpression(pattern));
}

bool isCompiled(const Entrant& entrant) {
    const Language* language =
        entrant.source.files.empty() ? nullptr : languageOf(entrant.source.files.front());
    return language && language->isCompiled;
}

} // namespace

Entrant FolderSearch::recognised(const QFileInfo& file) const {
    Entrant entrant;
    entrant.name = nameAfterFile(file.fileName());
    entrant.origin = entrant.source.entry = file.fileName();
    collect(entrant, [&] {
        BotSource& source = entrant.source;
        const BotFile& main = source.files.emplace_back(readBotFile(file, file.absoluteDir()));
        source.language = languageOf(main) ? languageOf(main)->name : QString();
        const auto recipe = std::ranges::find_if(
            allRecipes(), [&](const Recipe* recipe) { return recipe->recognises(main, m_game); });
        source.interface = recipe == allRecipes().end() ? QString() : (*recipe)->name();
    });
    return entrant;
}

Entrant FolderSearch::loneFile(const QFileInfo& file) {
    if (file.fileName() == manifestName)
        return folder(file.absoluteDir()).front();
    Entrant entrant = recognised(file);
    addUsedSiblings(entrant, file.absoluteDir());
    return entrant;
}

// Only helpers: another entrant's main file is never brought along.
void FolderSearch::addUsedSiblings(Entrant& entrant, const QDir& folder) {
    const QString suffix = QFileInfo(entrant.source.entry).suffix();
    const bool isScripted = suffix == u"py" || suffix.endsWith("js");
    const QStringList patterns =
        isCFile(entrant.source.entry) ? QStringList{"*.h"} : QStringList{"*.h", "*.hpp", "*." + suffix};
    const QFileInfoList siblings = folder.entryInfoList(patterns, QDir::Files | QDir::NoSymLinks, QDir::Name);
    BotFiles& files = entrant.source.files;
    collect(entrant, [&] {
        for (std::size_t next = 0; next < files.size() && files.size() < mostBotFiles; ++next) {
            for (const QFileInfo& sibling : siblings) {
                if (std::ranges::find(files, sibling.fileName(), &BotFile::path) == files.end() &&
                    uses(files[next], sibling.fileName()) &&
                    (isScripted || recognised(sibling).source.interface.isEmpty()))
                    files.push_back(readBotFile(sibling, folder));
            }
        }
    });
}

std::vector<Entrant> FolderSearch::folder(const QDir& folder) {
    std::vector<Entrant> entrants;
    for (Found& found : search(folder, 0))
        entrants.push_back(std::move(found.entrant));
    return entrants;
}

std::vector<FolderSearch::Found> FolderSearch::candidatesIn(const QDir& folder, int depth) {
    std::vector<Found> found;
    for (const QFileInfo& entry : entriesOf(folder)) {
        const QString name = entry.fileName();
        if (entry.isDir() && depth < deepestFolder && name != u"node_modules") {
            for (Found& below : search(entry.filePath(), depth + 1)) {
                if (below.entrant.origin != name)
                    below.entrant.origin.prepend(name + u'/');
                if (!below.entry.isEmpty())
                    below.entry.prepend(name + u'/');
                found.push_back(std::move(below));
            }
        } else if (entry.isFile()) {
            Entrant entrant = recognised(entry);
            const bool isMain = !entrant.source.interface.isEmpty();
            const QStringList packages = isMain ? javaPackageOf(entrant.source.files.front()) : QStringList();
            if (isMain || isSubmission(entry))
                found.push_back({std::move(entrant), isMain ? name : QString(), packages});
        }
    }
    // What another main file imports is its helper, and what was compiled from one is its product.
    const std::vector<Found> all = found;
    const auto isPartOf = [](const Found& part, const Found& main) {
        const QString stem = QFileInfo(part.entry).baseName();
        if (isCompiled(part.entrant))
            return !isCompiled(main.entrant) && (stem == QFileInfo(main.entry).baseName() ||
                                                 part.entry.endsWith("a.out") || part.entry.contains(u'/'));
        const QString& language = part.entrant.source.language;
        return (language == u"Python" || language == u"JavaScript") &&
               language == main.entrant.source.language &&
               uses(main.entrant.source.files.front(), part.entrant.origin);
    };
    std::erase_if(found, [&](const Found& part) {
        return std::ranges::any_of(all, [&](const Found& main) {
            return !main.entry.isEmpty() && (!part.entry.isEmpty() || !isCompiled(part.entrant)) &&
                   isPartOf(part, main);
        });
    });
    return found;
}

std::vector<FolderSearch::Found> FolderSearch::search(const QDir& folder, int depth) {
    std::vector<Found> found = candidatesIn(folder, depth);
    const auto isMain = [](const Found& candidate) { return !candidate.entry.isEmpty(); };
    const auto mains = std::ranges::count_if(found, isMain);
    Found* main = mains == 1 ? &*std::ranges::find_if(found, isMain) : nullptr;
    if (folder.exists(manifestName))
        return {{wholeFolder(folder, main), {}, {}}};

    const auto bots = std::ranges::count_if(
        found, [](const Found& candidate) { return !candidate.entrant.source.interface.isEmpty(); });
    if (main && bots == 1) {
        const QString name = QDir(folder.absolutePath()).dirName();
        const bool isPackage = !main->packages.isEmpty() && main->packages.last() == name;
        if (depth == 0 || !(isPackage || isLayoutFolder(name)))
            return {{wholeFolder(folder, main), {}, {}}};
        main->packages.resize(main->packages.size() - (isPackage ? 1 : 0));
        return {*main};
    }
    for (Found& candidate : found) {
        const QString below = candidate.entry.section(u'/', 0, 0);
        if (candidate.entry.contains(u'/')) {
            // Beside other bots, a folder called "java" or "main" is a bot of its own after all.
            candidate.entry.remove(0, below.size() + 1);
            candidate.entrant = wholeFolder(folder.filePath(below), &candidate);
        } else if (isMain(candidate)) {
            addUsedSiblings(candidate.entrant, folder);
        }
        candidate.entry.clear();
    }
    return found;
}

QFileInfoList FolderSearch::entriesOf(const QDir& folder) {
    if (m_stop.stop_requested())
        throw Cancelled();
    QFileInfoList entries = folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort);
    entries.removeIf([](const QFileInfo& entry) {
        return entry.fileName() == u"__MACOSX" || entry.fileName() == u"__pycache__" ||
               entry.fileName().endsWith(u'~') || entry.suffix() == u"ringside";
    });
    m_searched += entries.size();
    if (m_searched > mostEntriesSearched) {
        throw Error(
            Text::tr("More than %1 files were searched for bots, up to %2. Choose the bots' own folder.")
                .arg(QString::number(mostEntriesSearched), folder.path()));
    }
    std::ranges::sort(entries, naturallyBefore, &QFileInfo::fileName);
    return entries;
}

Entrant FolderSearch::wholeFolder(const QDir& folder, const Found* main) {
    Entrant entrant;
    entrant.origin = QDir(folder.absolutePath()).dirName();
    entrant.name = tidyName(entrant.origin);
    BotSource& source = entrant.source;
    source = main ? BotSource{main->entrant.source.interface, main->entrant.source.language, main->entry}
                  : BotSource{untriedInterface};
    collect(entrant, [&] { addFolder(source.files, folder, folder.absolutePath()); });
    try {
        const Manifest manifest(source.files);
        entrant.name = tidyName(manifest.name).isEmpty() ? entrant.name : tidyName(manifest.name);
        entrant.author = tidyName(manifest.author);
        if (!manifest.interface.isEmpty() || !manifest.run.isEmpty())
            source.interface = manifest.interface.isEmpty() ? QString(untriedInterface) : manifest.interface;
    } catch (const Error& error) {
        entrant.findings = {{"build-failed", Status::Rejected, error.message(), manifestName}};
        entrant.isChecked = true;
    }
    return entrant;
}

void FolderSearch::addFolder(BotFiles& files, const QDir& folder, const QDir& root) {
    for (const QFileInfo& entry : entriesOf(folder)) {
        // A link could bring in any file that the organiser can read.
        if (entry.isSymLink())
            continue;
        if (entry.isDir()) {
            addFolder(files, entry.filePath(), root);
            continue;
        }
        qint64 bytes = entry.size();
        for (const BotFile& file : files)
            bytes += file.content.size();
        if (bytes > mostBotBytes || files.size() >= mostBotFiles)
            throw Unreadable(Text::tr("Its folder holds more than the limit of %1 MiB or %2 files.")
                                 .arg(mostBotBytes >> 20)
                                 .arg(mostBotFiles));
        files.push_back(readBotFile(entry, root));
    }
}

} // namespace ringside
