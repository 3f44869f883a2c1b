#include "entrants/Discovery.h"

#include "bots/Voter.h"
#include "core/Error.h"
#include "core/Text.h"
#include "entrants/CSource.h"
#include "entrants/Recipe.h"

#include <QDir>

#include <algorithm>

namespace ringside {
namespace {

constexpr int deepestFolder = 8;
constexpr int mostEntriesSearched = 100'000;

/// Why a submission cannot be read. It becomes that entrant's finding, and stops nobody else.
class Unreadable : public Error {
public:
    using Error::Error;
};

/// Whether a file in a field is somebody's entry, even if it cannot play: a player_kim.pdf must not go
/// unnoticed. What an editor or a compiler leaves beside player_kim.c is not.
bool isSubmission(const QFileInfo& file) {
    if (isCFile(file.fileName()))
        return true;
    return file.fileName().startsWith("player_") && file.suffix() != u"h" &&
           !file.dir().exists(file.baseName() + ".c");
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

/// Adds the headers beside a lone C file that it includes, directly or not.
void addIncludedHeaders(BotFiles& files, const QDir& folder) {
    for (std::size_t next = 0; next < files.size() && files.size() < mostBotFiles; ++next) {
        const CSource code(files[next].content);
        for (const QString& include : code.localIncludes()) {
            const QFileInfo header(folder.filePath(include));
            const bool isSibling = !include.contains(u'/') && header.isFile() && !header.isSymLink();
            if (isSibling && include.endsWith(".h") &&
                std::ranges::find(files, include, &BotFile::path) == files.end())
                files.push_back(readBotFile(header, folder));
        }
    }
}

class Search {
public:
    Search(const Game& game, std::stop_token stop) : m_game(game), m_stop(std::move(stop)) {}

    Entrant loneFile(const QFileInfo& file) const {
        Entrant entrant;
        entrant.name = nameAfterFile(file.fileName());
        entrant.origin = file.fileName();
        entrant.source.entry = file.fileName();
        collect(entrant, [&] {
            BotSource& source = entrant.source;
            source.files = {readBotFile(file, file.absoluteDir())};
            if (isCFile(file.fileName())) {
                source.language = "C";
                addIncludedHeaders(source.files, file.absoluteDir());
            }
            const auto recipe = std::ranges::find_if(allRecipes(), [&](const Recipe* recipe) {
                return recipe->recognises(source.files.front(), m_game);
            });
            source.interface = recipe == allRecipes().end() ? QString() : (*recipe)->name();
        });
        return entrant;
    }

    std::vector<Entrant> folder(const QDir& folder, int depth = 0) {
        std::vector<Entrant> found;
        std::vector<Entrant> entryPoints;
        bool hasBotsBelow = false;
        for (const QFileInfo& entry : entriesOf(folder)) {
            if (entry.isDir() && depth < deepestFolder) {
                for (Entrant& below : this->folder(entry.filePath(), depth + 1)) {
                    hasBotsBelow |= !below.source.interface.isEmpty();
                    if (below.origin != entry.fileName())
                        below.origin.prepend(entry.fileName() + u'/');
                    found.push_back(std::move(below));
                }
            } else if (entry.isFile() && isSubmission(entry)) {
                if (const Entrant& entrant = found.emplace_back(loneFile(entry));
                    !entrant.source.interface.isEmpty())
                    entryPoints.push_back(entrant);
            }
        }
        if (entryPoints.size() == 1 && !hasBotsBelow)
            return {wholeFolder(folder, std::move(entryPoints.front()))};
        return found;
    }

private:
    QFileInfoList entriesOf(const QDir& folder) {
        if (m_stop.stop_requested())
            throw Cancelled();
        QFileInfoList entries = folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort);
        entries.removeIf([](const QFileInfo& entry) { return entry.fileName() == u"__MACOSX"; });
        m_searched += entries.size();
        if (m_searched > mostEntriesSearched) {
            throw Error(
                Text::tr("More than %1 files were searched for bots, up to %2. Choose the bots' own folder.")
                    .arg(QString::number(mostEntriesSearched), folder.path()));
        }
        std::ranges::sort(entries, naturallyBefore, &QFileInfo::fileName);
        return entries;
    }

    Entrant wholeFolder(const QDir& folder, Entrant entrant) {
        entrant.origin = QFileInfo(QDir::cleanPath(folder.absolutePath())).fileName();
        entrant.name = tidyName(entrant.origin);
        collect(entrant, [&] { addFolder(entrant.source.files, folder, folder.absolutePath()); });
        return entrant;
    }

    void addFolder(BotFiles& files, const QDir& folder, const QDir& root) {
        for (const QFileInfo& entry : entriesOf(folder)) {
            const QString path = root.relativeFilePath(entry.absoluteFilePath());
            // A link could bring in any file that the organiser can read.
            if (entry.isSymLink() || std::ranges::find(files, path, &BotFile::path) != files.end())
                continue;
            if (entry.isDir()) {
                addFolder(files, entry.filePath(), root);
                continue;
            }
            qint64 bytes = entry.size();
            for (const BotFile& file : files)
                bytes += file.content.size();
            if (bytes > mostBotBytes || files.size() >= mostBotFiles) {
                throw Unreadable(Text::tr("Its folder holds more than the limit of %1 MiB or %2 files.")
                                     .arg(mostBotBytes >> 20)
                                     .arg(mostBotFiles));
            }
            files.push_back(readBotFile(entry, root));
        }
    }

    static void collect(Entrant& entrant, const std::function<void()>& readFiles) {
        try {
            readFiles();
        } catch (const Unreadable& error) {
            entrant.source.files.clear();
            entrant.findings = {{"unreadable", Status::Rejected, error.message(), {}}};
            entrant.isChecked = true;
        }
    }

    const Game& m_game;
    std::stop_token m_stop;
    qsizetype m_searched = 0;
};

constexpr QStringView voterPrefix = u"voter:";

[[noreturn]] void throwMalformedVoter() {
    throw UsageError(Text::tr("A voter needs exactly three bots: voter:A,B,C."));
}

/// Takes one bot from the front of `parts`. A voter there takes the next three, so voters can hold voters.
Entrant takeMember(QStringList& parts, const Game& game, const std::stop_token& stop) {
    if (parts.isEmpty() || parts.first().isEmpty())
        throwMalformedVoter();
    if (!parts.first().startsWith(voterPrefix)) {
        const QString part = parts.takeFirst();
        const std::vector<Term> builtins = builtinNames(game);
        const bool isBareBuiltin =
            !QFileInfo::exists(part) && std::ranges::find(builtins, part, &Term::key) != builtins.end();
        return findOneEntrant(isBareBuiltin ? "builtin:" + part : part, game, stop);
    }
    parts.first().remove(0, voterPrefix.size());
    std::vector<Entrant> members(voterMembers);
    for (Entrant& member : members)
        member = takeMember(parts, game, stop);
    return voterOf(members);
}

} // namespace

Entrant findOneEntrant(const QString& argument, const Game& game, const std::stop_token& stop) {
    std::vector<Entrant> found = findEntrants(argument, game, stop);
    if (found.size() != 1)
        throw Error(Text::tr("%1 holds %2 bots, and one is needed here.")
                        .arg(argument, QString::number(found.size())));
    return std::move(found.front());
}

QString voterName(const QStringList& memberNames) {
    return tidyName("voter(" + memberNames.join(u'+') + u')');
}

Entrant voterOf(const std::vector<Entrant>& members) {
    Entrant voter;
    voter.source.interface = "voter";
    QStringList names;
    QStringList origins;
    for (const Entrant& member : members) {
        voter.source.members.push_back(member.source);
        voter.source.members.back().memberName = member.name;
        names << member.name;
        origins << member.origin;
    }
    voter.name = voterName(names);
    voter.origin = voterPrefix.toString() + origins.join(u',');
    return voter;
}

std::vector<Entrant> findEntrants(const QString& argument, const Game& game, const std::stop_token& stop) {
    if (argument.startsWith(voterPrefix)) {
        QStringList parts = argument.split(u',');
        const Entrant voter = takeMember(parts, game, stop);
        if (!parts.isEmpty())
            throwMalformedVoter();
        return {voter};
    }
    if (const QString prefix = "builtin:"; argument.startsWith(prefix)) {
        Entrant entrant;
        entrant.name = argument.sliced(prefix.size());
        builtinBot(entrant.name, game);
        entrant.origin = argument;
        entrant.source = {"builtin", {}, entrant.name, {}};
        return {entrant};
    }
    const QFileInfo place(argument);
    if (place.isFile())
        return {Search(game, stop).loneFile(place)};
    if (!place.isDir())
        throw Error(Text::tr("There is no file or folder %1.").arg(argument));
    if (!place.isReadable())
        throw Error(Text::tr("You may not read %1.").arg(argument));
    std::vector<Entrant> entrants = Search(game, stop).folder(argument);
    if (entrants.empty())
        throw Error(
            Text::tr("No bots were found in %1: it holds no C files such as player_kim.c.").arg(argument));
    return entrants;
}

std::vector<Entrant> findEntrants(const QStringList& arguments, const Game& game,
                                  const std::stop_token& stop) {
    std::vector<Entrant> entrants;
    for (const QString& argument : arguments)
        std::ranges::move(findEntrants(argument, game, stop), std::back_inserter(entrants));
    return entrants;
}

QString nameAfterFile(const QString& path) {
    const QString prefix = "player_";
    const QString stem =
        QFileInfo(isCFile(path) && path.endsWith(".txt") ? path.chopped(4) : path).completeBaseName();
    const QString name = tidyName(stem.startsWith(prefix) ? stem.sliced(prefix.size()) : stem);
    return name.isEmpty() ? tidyName(path) : name;
}

QString tidyName(const QString& name) {
    constexpr int longestName = 80;
    const QString line = printable(name.simplified().normalized(QString::NormalizationForm_C));
    const bool splitsPair = line.size() > longestName && line[longestName].isLowSurrogate();
    return line.left(splitsPair ? longestName - 1 : longestName);
}

} // namespace ringside
