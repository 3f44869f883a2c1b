#include "intake/candidates/Candidate.h"

#include "core/Encoding.h"
#include "core/PathHints.h"
#include "core/source/CSource.h"
#include "core/source/Manifest.h"
#include "intake/files/Archive.h"
#include "intake/files/BotFolder.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace ringside {
namespace {

bool isCOrCpp(const GivenFile& file) {
    return file.language == u"C" || file.language == u"C++" || isHeader(file.path);
}

QString lastFolderName(const QString& folder) {
    return folder.section(u'/', -2, -2);
}

QByteArray hashWithoutSpacing(const GivenFile& file) {
    return QCryptographicHash::hash(file.isCompiled ? file.content
                                                    : decodeText(file.content).simplified().toUtf8(),
                                    QCryptographicHash::Sha256);
}

class CandidateFinder {
public:
    explicit CandidateFinder(const GivenFiles& files) : m_files(files) {
        for (const GivenFile& file : files) {
            if (!file.isUsable())
                continue;
            m_byPath[file.path] = &file;
            if (file.language.isEmpty() && !isHeader(file.path))
                continue;
            m_byName[stemOf(file.path)] << &file;
            if (file.language == u"Python" || file.language == u"JavaScript")
                m_byPackage[lastFolderName(folderOf(file.path))] << &file;
            if (isCOrCpp(file) && !isHeader(file.path) && file.interface == Interface::None)
                m_libraries << &file;
        }
    }

    std::vector<Candidate> all(std::size_t maxUnlikely) {
        std::vector<const GivenFile*> mains;
        std::vector<const GivenFile*> unlikely;
        for (const GivenFile& file : m_files) {
            if (file.isUsable() && file.interface != Interface::None)
                (file.looksLikeBot() ? mains : unlikely).push_back(&file);
        }
        std::ranges::stable_sort(unlikely, {}, [](const GivenFile* file) {
            return std::pair(file->path.count(u'/'), !file->runsByItself);
        });
        mains.insert(mains.end(), unlikely.begin(),
                     unlikely.begin() + std::min(unlikely.size(), maxUnlikely));
        std::ranges::sort(mains);
        std::vector<Candidate> candidates;
        candidates.reserve(mains.size());
        for (const GivenFile* main : mains)
            candidates.push_back(startingAt(*main));
        for (const GivenFile& file : m_files) {
            if (file.isUsable() && file.item.name == manifestName && manifestAbove(file) == &file)
                applyManifest(file, candidates);
        }
        markBy(oldWordsIn, &Candidate::looksOld, candidates);
        markBy(testWordsIn, &Candidate::looksLikeTest, candidates);
        return candidates;
    }

private:
    static void markBy(int (*wordsIn)(const QString&), bool Candidate::* mark,
                       std::vector<Candidate>& candidates) {
        int min = std::numeric_limits<int>::max();
        for (const Candidate& candidate : candidates)
            min = std::min(min, wordsIn(folderOf(candidate.main->ownPath())));
        for (Candidate& candidate : candidates)
            candidate.*mark = wordsIn(candidate.main->ownPath()) > min;
    }

    /// The outermost in its student's folder.
    const GivenFile* manifestAbove(const GivenFile& file) const {
        const GivenFile* found = nullptr;
        for (QString folder = folderOf(file.path); folder.size() >= file.base; folder = folderOf(folder)) {
            found = m_byPath.value(folder + manifestName, found);
            if (folder.isEmpty())
                break;
        }
        return found;
    }

    /// With commands of its own, it is one bot whatever lies beside it.
    static void applyManifest(const GivenFile& file, std::vector<Candidate>& candidates) {
        const QString folder = folderOf(file.path);
        QStringList run;
        try {
            run = Manifest({{manifestName, file.content}}).run;
        } catch (const Error&) {
            // The check says what is wrong with it.
            run << manifestName;
        }
        const auto isInside = [&](const Candidate& other) {
            return other.hasManifest && other.folder == folder;
        };
        const auto count = std::ranges::count_if(candidates, isInside);
        if (count > 0 && run.isEmpty())
            return;
        Candidate whole{&file, folder, {&file}, true, true, hashWithoutSpacing(file)};
        whole.hash = whole.mainHash;
        for (const Candidate& inside : candidates) {
            if (!isInside(inside))
                continue;
            if (count == 1 || run.join(u' ').contains(inside.main->item.name))
                whole.main = inside.main;
            whole.usedFiles.insert(inside.usedFiles.begin(), inside.usedFiles.end());
            whole.hash += inside.hash;
        }
        std::erase_if(candidates, isInside);
        candidates.push_back(std::move(whole));
    }

    bool isRunAsPackage(const GivenFile& main) const {
        static const QRegularExpression relativeImport(R"((*ANYCRLF)^\s*from\s+\.)",
                                                       QRegularExpression::MultilineOption);
        const QString folder = folderOf(main.path);
        return main.language == u"Python" &&
               (main.item.name == u"__main__.py" || main.item.name == u"__init__.py" ||
                decodeText(main.content).contains(relativeImport) ||
                (m_byPath.contains(folder + "__init__.py") && stemOf(main.path) != lastFolderName(folder) &&
                 usedNames({main.path, main.content}).contains(lastFolderName(folder))));
    }

    /// Climbs out of its package and out of folders such as "src", but never out of an archive or its
    /// student's folder.
    QString botFolderOf(const GivenFile& main) const {
        for (QString folder = folderOf(main.path); !main.layout.projectFile.isEmpty();
             folder = folderOf(folder)) {
            if (m_byPath.contains(folder + main.layout.projectFile))
                return folder;
            if (folder.size() <= main.base)
                break;
        }
        QStringList packages = main.package;
        bool isInPackage = isRunAsPackage(main);
        QString folder = folderOf(main.path);
        for (; folder.size() > main.base; folder = folderOf(folder)) {
            const QString name = lastFolderName(folder);
            if (!packages.isEmpty() && packages.last() == name)
                packages.removeLast();
            else if (withoutArchiveSuffix(name) != name || !(isInPackage || isLayoutFolder(name)))
                break;
            isInPackage &= m_byPath.contains(folderOf(folder) + "__init__.py");
        }
        return folder;
    }

    /// What `user` means by a name: of namesakes, such as old copies, those that are nearest.
    static QList<const GivenFile*> nearest(const GivenFile& user, const QString& botFolder,
                                           QList<const GivenFile*> files) {
        files.removeIf([&](const GivenFile* file) {
            const bool isSameLanguage =
                isCOrCpp(user) ? isCOrCpp(*file)
                               : file->language == user.language && file->isCompiled == user.isCompiled;
            return !isSameLanguage || !file->path.startsWith(botFolder);
        });
        const auto distance = [&](const GivenFile* file) {
            return folderOf(file->path) == folderOf(user.path)
                       ? -1
                       : file->path.count(u'/') + 100 * oldWordsIn(file->path);
        };
        const qsizetype least = files.isEmpty() ? 0 : distance(std::ranges::min(files, {}, distance));
        files.removeIf([&](const GivenFile* file) { return distance(file) > least; });
        return files;
    }

    QList<const GivenFile*> filesUsedBy(const GivenFile& user, const Candidate& candidate) {
        if (!m_usedNames.contains(&user))
            m_usedNames[&user] = user.isCompiled && user.language != u"Java"
                                     ? QSet<QString>()
                                     : usedNames({user.path, user.content});
        QList<const GivenFile*> used;
        for (const QString& name : std::as_const(m_usedNames[&user])) {
            // The modules of a package all import the same few names.
            if (!isCOrCpp(user) && !m_resolved.emplace(folderOf(user.path), name).second)
                continue;
            QList<const GivenFile*> named = m_byName.value(name);
            // A header brings the C file of its name to a program. A bot's function is compiled alone.
            named.removeIf([&](const GivenFile* file) {
                return isCOrCpp(*file) && !isHeader(file->path) &&
                       !user.content.contains(file->item.name.toUtf8() + '"') &&
                       (candidate.main->interface == Interface::Lab || file->interface != Interface::None);
            });
            used += nearest(user, candidate.folder, named) +
                    nearest(user, candidate.folder, m_byPackage.value(name));
        }
        return used;
    }

    /// The C files without a main that define a function which `user` calls.
    QList<const GivenFile*> librariesLinkedTo(const GivenFile& user, const Candidate& candidate) {
        QList<const GivenFile*> linked;
        if (!isCOrCpp(user) || isHeader(user.path) || candidate.main->interface == Interface::Lab)
            return linked;
        for (const GivenFile* library : std::as_const(m_libraries)) {
            if (!library->path.startsWith(candidate.folder) ||
                looksOld(library->path.sliced(candidate.folder.size())))
                continue;
            const auto isWanted = [&](const QString& function) {
                return codeOf(user).source.mentions(function) && !codeOf(user).functions.contains(function);
            };
            if (std::ranges::any_of(codeOf(*library).functions, isWanted))
                linked << library;
        }
        return linked;
    }

    struct Code {
        CSource source;
        QStringList functions = source.definedFunctions();
    };
    const Code& codeOf(const GivenFile& file) {
        const auto known = m_code.find(&file);
        return known != m_code.end() ? known->second
                                     : m_code.emplace(&file, Code{CSource(file.content)}).first->second;
    }

    Candidate startingAt(const GivenFile& main) {
        const GivenFile* manifest = manifestAbove(main);
        Candidate candidate{
            &main, manifest ? folderOf(manifest->path) : botFolderOf(main), {&main}, manifest != nullptr};
        m_resolved.clear();
        QByteArrayList hashes;
        for (QList<const GivenFile*> waiting{&main}; !waiting.isEmpty();) {
            const GivenFile& user = *waiting.takeLast();
            if (!m_hashes.contains(&user))
                m_hashes[&user] = hashWithoutSpacing(user);
            hashes << m_hashes[&user];
            candidate.looksLikeBot |= user.speaksProtocol;
            for (const GivenFile* used : filesUsedBy(user, candidate) + librariesLinkedTo(user, candidate)) {
                if (candidate.usedFiles.insert(used).second)
                    waiting << used;
            }
        }
        candidate.looksLikeBot |= main.isFunctionBot();
        candidate.mainHash = hashes.first();
        // The lab's header is replaced by Ringside's own, so having it or not makes no other bot.
        for (const GivenFile* used : candidate.usedFiles) {
            if (used->item.name == u"rps.h" || used->item.name == u"gamePlayers.h")
                hashes.removeOne(m_hashes[used]);
        }
        std::ranges::sort(hashes);
        candidate.hash = QCryptographicHash::hash(hashes.join(), QCryptographicHash::Sha256);
        return candidate;
    }

    const GivenFiles& m_files;
    QHash<QString, const GivenFile*> m_byPath;
    QHash<QString, QList<const GivenFile*>> m_byName;
    QHash<QString, QList<const GivenFile*>> m_byPackage;
    QList<const GivenFile*> m_libraries;
    QHash<const GivenFile*, QSet<QString>> m_usedNames;
    QHash<const GivenFile*, QByteArray> m_hashes;
    std::map<const GivenFile*, Code> m_code;
    /// The names, by folder, that have been looked up for the current candidate.
    std::set<std::pair<QString, QString>> m_resolved;
};

} // namespace

bool Candidate::isStockPlayer() const {
    // No stock player reads a history, so one that does is the student's work.
    return main->isFunctionBot() && main->hasStockName &&
           !QByteArray(main->content).replace("[]", "").contains('[');
}

std::vector<Candidate> findCandidates(const GivenFiles& files, std::size_t maxUnlikely) {
    return CandidateFinder(files).all(maxUnlikely);
}

} // namespace ringside
