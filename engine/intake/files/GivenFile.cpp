#include "intake/files/GivenFile.h"

#include "core/PathHints.h"
#include "core/Text.h"
#include "core/source/Manifest.h"
#include "intake/files/Archive.h"

#include <QRegularExpression>

namespace ringside {
namespace {

constexpr int maxListedFiles = 400'000;
constexpr qint64 maxKeptBytes = qint64{2} << 30;

/// A virtual or conda environment.
bool isEnvironment(const std::vector<FileItem>& entries) {
    return std::ranges::any_of(entries, [](const FileItem& entry) {
        return entry.name == u"pyvenv.cfg" || entry.name == u"conda-meta";
    });
}

} // namespace

bool GivenFile::isFunctionBot() const {
    return interface != Interface::None && interface != Interface::Untried;
}

GivenFiles FileLister::list(const FileItem& folder, bool followsLinks) {
    GivenFiles files;
    addContents(folder, {{}, followsLinks}, files);
    return files;
}

void FileLister::keep(qint64 bytes, const QString& place) {
    m_keptBytes += bytes;
    if (m_listed > maxListedFiles || m_keptBytes > maxKeptBytes)
        throw Error(Text::deferred("The search for bots stopped at %3, after %1 files or %2 GiB. Choose the "
                                   "folder that contains only the bots.")
                        .arg(QString::number(maxListedFiles), QString::number(maxKeptBytes >> 30), place));
}

GivenFile FileLister::describe(const FileItem& file, const QString& path) {
    GivenFile given{path, file};
    try {
        // Binaries go by their first bytes.
        constexpr qint64 head = 4096;
        const bool fits = file.size() <= maxBotBytes;
        // Read apart: if that throws inside braces, GCC 12 destroys a member whose scope has ended.
        const QByteArray start = fits ? file.bytesAt(0, head) : QByteArray();
        if (fits && !m_recogniser.isInKnownLanguage({file.name, start}) && !isHeader(path) &&
            file.name != manifestName)
            return given;
        given.content = file.read(path).content;
        const BotFile main{file.name, given.content};
        keep(main.content.size(), path);
        static_cast<FileKind&>(given) = m_recogniser.kindOf(main, path);
    } catch (const Unreadable& error) {
        given.setAside = file.isForbidden() ? SetAside::NoAccess : SetAside::Unreadable;
        given.detail = error.deferredMessage();
    }
    return given;
}

void FileLister::addContents(const FileItem& folder, Location place, GivenFiles& files) {
    const auto [entries, clutter] = folder.contents();
    m_listed += std::ssize(entries);
    keep(0, folder.name);
    // A bot.json's commands may unpack its archives themselves.
    place.opensArchives &= std::ranges::count(entries, manifestName, &FileItem::name) == 0;
    const bool isEnvironmentRoot = isEnvironment(entries);
    if (entries.empty() && !place.prefix.isEmpty())
        files.emplace_back(place.prefix, folder, SetAside::Clutter, Text::deferred("It contains no files."));
    for (const FileItem& entry : entries) {
        if (m_stop.stop_requested())
            throw Cancelled();
        // A student may have made the environment in the bot's own folder, so only its parts are set aside.
        static const QRegularExpression environmentPart(
            "^(bin|include|lib|lib64|libexec|share|etc|man|ssl|scripts|library|dlls|compiler_compat|.*-conda-"
            ".*|pyvenv.cfg)$",
            QRegularExpression::CaseInsensitiveOption);
        if ((isEnvironmentRoot && entry.name.contains(environmentPart)) ||
            (entry.isFolder() && isLibraryFolder(entry.name)))
            files.emplace_back(place.prefix + entry.name, entry, SetAside::Libraries);
        else
            addItem(entry, place, files);
    }
    for (const QString& name : clutter)
        files.emplace_back(place.prefix + name, FileItem::file(name, {}), SetAside::Clutter);
}

void FileLister::addItem(const FileItem& item, const Location& place, GivenFiles& files) {
    const QString path = place.prefix + item.name;
    // A link could bring in a classmate's work, or any file that the organiser can read.
    if (item.isLink() && !place.followsLinks)
        files.emplace_back(path, item, SetAside::Clutter,
                           Text::deferred("It is a link, and links are not followed."));
    else if (item.isRefused() || !(item.isFolder() || (isArchive(item) && place.opensArchives)))
        files.push_back(describe(item, path));
    else if (path.count(u'/') >= deepestFolder)
        files.emplace_back(
            path, item, SetAside::Unreadable,
            Text::deferred("%2 is more than the limit of %1 folders deep.").arg(deepestFolder).arg(path));
    else if (item.isFolder())
        addContents(item, {path + u'/', false, place.opensArchives}, files);
    else
        addArchive(item, path, files);
}

void FileLister::addArchive(const FileItem& archive, const QString& path, GivenFiles& files) {
    try {
        GivenFiles inside;
        addContents(unpack(archive, submissionLimits, m_stop), {path + u'/'}, inside);
        const auto needsOpening = [](const GivenFile& file) {
            return !file.language.isEmpty() || looksLikeSource(file.path) || file.item.name == manifestName ||
                   file.setAside == SetAside::Unreadable;
        };
        // One with only data stays packed, as its bot expects it.
        if (std::ranges::any_of(inside, needsOpening))
            std::ranges::move(inside, std::back_inserter(files));
        else
            files.emplace_back(path, archive);
    } catch (const Unreadable& error) {
        files.emplace_back(path, archive, SetAside::Unreadable, error.deferredMessage());
    }
}

} // namespace ringside
