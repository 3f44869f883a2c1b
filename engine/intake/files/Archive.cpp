#include "intake/files/Archive.h"

#include "core/Encoding.h"
#include "core/Text.h"

#include <QFile>
#include <QRegularExpression>
#include <QtEndian>

#include <clocale>

#include <archive.h>
#include <archive_entry.h>

namespace ringside {
namespace {

/// Far above any real set of libraries. It only ends an archive that was made to take for ever.
constexpr ArchiveLimits skippedLimits{qint64{8} << 30, 2'000'000};

const QRegularExpression& archiveSuffix() {
    static const QRegularExpression suffix(R"(\.(zip|7z|rar|tar|tgz|tbz2?|txz|tar\.(gz|bz2|xz|zst))$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return suffix;
}

/// libarchive gives names in the thread's locale, and loses those that it cannot spell there.
class Utf8Locale {
public:
    Utf8Locale() : m_utf8(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), m_before(uselocale(m_utf8)) {}
    Q_DISABLE_COPY_MOVE(Utf8Locale)
    ~Utf8Locale() {
        uselocale(m_before);
        if (m_utf8)
            freelocale(m_utf8);
    }

private:
    locale_t m_utf8;
    locale_t m_before;
};

/// Folders as they fill.
struct Branch {
    std::map<QString, Branch> folders;
    std::map<QString, FileItem> files;

    Branch& below(const QStringList& path) {
        Branch* branch = this;
        for (const QString& part : path)
            branch = &branch->folders[part];
        return *branch;
    }

    FileItem asItem(const QString& name, int nesting) const {
        std::vector<FileItem> children;
        children.reserve(folders.size() + files.size());
        for (const auto& [below, branch] : folders)
            children.push_back(branch.asItem(below, nesting));
        for (const auto& [below, file] : files) {
            if (!folders.contains(below))
                children.emplace_back(file).nesting = nesting;
        }
        return FileItem::folder(name, std::move(children));
    }
};

class ArchiveReader {
public:
    ArchiveReader(const FileItem& item, ArchiveLimits limits, std::stop_token stop)
        : m_item(item),
          m_name(item.name),
          m_limits(limits),
          m_stop(std::move(stop)),
          m_reader(archive_read_new(), archive_read_free) {
        // Not the streaming zip reader, which would take the start of a cut-off download for all of it.
        for (const auto support : {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
                                   archive_read_support_format_7zip, archive_read_support_format_rar,
                                   archive_read_support_format_rar5, archive_read_support_filter_gzip,
                                   archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                                   archive_read_support_filter_zstd})
            support(m_reader.get());
        if (item.diskPath().isEmpty())
            m_packed = item.bytesAt(0, item.size());
        require(item.diskPath().isEmpty()
                    ? archive_read_open_memory(m_reader.get(), m_packed.constData(), m_packed.size())
                    : archive_read_open_filename(m_reader.get(), item.diskPath().constData(), 1 << 16));
    }

    Branch readAll() {
        Branch root;
        archive_entry* entry = nullptr;
        while (require(archive_read_next_header(m_reader.get(), &entry)) != ARCHIVE_EOF) {
            if (archive_entry_is_encrypted(entry) != 0)
                throwEncrypted();
            take(*entry, root);
        }
        // libarchive lets a tar end without its closing block.
        if (isFormat(ARCHIVE_FORMAT_TAR) &&
            archive_filter_bytes(m_reader.get(), 0) == archive_read_header_position(m_reader.get()))
            require(ARCHIVE_FATAL);
        return root;
    }

private:
    bool isFormat(int format) const {
        return (archive_format(m_reader.get()) & ARCHIVE_FORMAT_BASE_MASK) == format;
    }

    [[noreturn]] void throwEncrypted() const {
        throw Unreadable(Text::deferred("%1 is encrypted. Use a copy without a password.").arg(m_name));
    }

    int require(int result) const {
        if (m_stop.stop_requested())
            throw Cancelled();
        if (result >= ARCHIVE_WARN)
            return result;
        // Not archive_read_has_encrypted_entries(), which crashes after a failure to open.
        const QString cause = QString::fromUtf8(archive_error_string(m_reader.get())).trimmed();
        if (cause.contains("encrypt", Qt::CaseInsensitive))
            throwEncrypted();
        throw Unreadable(
            Text::deferred("%1 is incomplete or damaged (%2). Download it again, or ask for a new copy.")
                .arg(m_name, cause.isEmpty() ? Text::deferred("the end is missing") : cause));
    }

    void spend(ArchiveLimits& used, ArchiveLimits limits, qint64 bytes) const {
        if (++used.entries > limits.entries)
            throw Unreadable(Text::deferred("%1 contains more than the limit of %2 files and folders.")
                                 .arg(m_name, QString::number(limits.entries)));
        if (bytes > limits.bytes - used.bytes)
            throw Unreadable(Text::deferred("%1 unpacks to more than the limit of %2 MiB.")
                                 .arg(m_name, QString::number(limits.bytes >> 20)));
        used.bytes += bytes;
    }

    /// libarchive gives no name for a zip's entry that is marked as UTF-8 and is not. It has just read the
    /// entry's local header, which has the name at a fixed place (APPNOTE.TXT, 4.3.7).
    QByteArray nameInLocalHeader() const {
        constexpr qint64 lengthOffset = 26;
        constexpr qint64 nameOffset = 30;
        const qint64 end = archive_filter_bytes(m_reader.get(), 0);
        const qint64 start = std::max<qint64>(end - nameOffset - 2 * 65'535, 0);
        const QByteArray before =
            isFormat(ARCHIVE_FORMAT_ZIP) ? m_item.bytesAt(start, end - start) : QByteArray();
        const qsizetype header = before.lastIndexOf("PK\3\4");
        if (header < 0 || header + nameOffset > before.size())
            throw Unreadable(Text::deferred("%1 contains a file whose name cannot be read.").arg(m_name));
        return before.mid(header + nameOffset,
                          qFromLittleEndian<quint16>(before.constData() + header + lengthOffset));
    }

    /// Where the path enters clutter or installed libraries, which are not unpacked; -1 if it does not. A
    /// JavaScript bot needs its node_modules, so those are unpacked while they fit a limit of their own.
    qsizetype skippedPart(const QStringList& parts, qint64 size) const {
        for (qsizetype part = 0; part < parts.size(); ++part) {
            if (parts[part] == u"node_modules" && m_modules.entries < m_limits.entries &&
                size <= m_limits.bytes - m_modules.bytes && std::ranges::none_of(parts, FileItem::isClutter))
                return -1;
            if (FileItem::isClutter(parts[part]) || isLibraryFolder(parts[part]))
                return part;
        }
        return -1;
    }

    static Message refusalOf(archive_entry& entry, const QStringList& parts, bool isFolder) {
        if (parts.size() > deepestFolder)
            return Text::deferred("%2 is more than the limit of %1 folders deep.").arg(deepestFolder);
        if (!isFolder && (archive_entry_filetype(&entry) != AE_IFREG || archive_entry_hardlink(&entry)))
            return Text::deferred("%1 is a link or special file, not a regular file.");
        // An archive may be large for its libraries alone. What it unpacks to has a limit of its own.
        if (archive_entry_size(&entry) > maxBotBytes && !parts.last().contains(archiveSuffix()))
            return Text::deferred("%2 is larger than the limit of %1 MiB.").arg(maxBotBytes >> 20);
        return {};
    }

    void take(archive_entry& entry, Branch& root) {
        static const QRegularExpression outside(R"(^/|^[A-Za-z]:|(^|/)\.\.(/|$))");
        const char* const given = archive_entry_pathname(&entry);
        const QString path = decodeArchivedName(given ? QByteArray(given) : nameInLocalHeader())
                                 .normalized(QString::NormalizationForm_C)
                                 .replace(u'\\', u'/');
        QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
        parts.removeIf([](const QString& part) { return part == u"." || part == u".."; });
        const qint64 size = std::max<qint64>(archive_entry_size(&entry), 0);
        // Only a zip can pass over an entry without unpacking it.
        const qint64 sizeIfSkipped = isFormat(ARCHIVE_FORMAT_ZIP) ? 0 : size;
        const qsizetype skipped = path.contains(outside) ? -1 : skippedPart(parts, size);
        if (skipped >= 0 || parts.isEmpty()) {
            spend(m_skipped, skippedLimits, sizeIfSkipped);
            // An empty folder stands for it, so that it is still listed.
            root.below(parts.mid(0, std::min<qsizetype>(skipped + 1, deepestFolder)));
            return;
        }
        const bool isFolder = archive_entry_filetype(&entry) == AE_IFDIR || path.endsWith(u'/');
        const Message refusal = path.contains(outside) ? Text::deferred("%1 points outside its archive.")
                                                       : refusalOf(entry, parts, isFolder);
        spend(parts.contains("node_modules") ? m_modules : m_unpacked, m_limits,
              refusal.isEmpty() ? size : sizeIfSkipped);
        parts = parts.mid(0, deepestFolder);
        const QString name = isFolder && refusal.isEmpty() ? QString() : parts.takeLast();
        Branch& branch = root.below(parts);
        if (name.isEmpty())
            return;
        // What is refused never takes the place of a real file.
        if (refusal.isEmpty())
            branch.files.insert_or_assign(
                name, readFile(name, path, size, (archive_entry_perm(&entry) & 0100U) != 0));
        else
            branch.files.emplace(branch.files.contains(name) ? name + u'!' : name,
                                 FileItem::refused(name, refusal.arg(printable(path.left(200)))));
    }

    FileItem readFile(const QString& name, const QString& path, qint64 size, bool isExecutable) {
        // One more, to see an entry that is longer than it says.
        QByteArray content(size + 1, Qt::Uninitialized);
        qint64 filled = 0;
        la_ssize_t received = 0;
        while (filled <= size && (received = archive_read_data(m_reader.get(), content.data() + filled,
                                                               content.size() - filled)) > 0)
            filled += received;
        require(received == ARCHIVE_FATAL ? ARCHIVE_FATAL : ARCHIVE_OK);
        if (received < 0 || filled != size)
            return FileItem::refused(name,
                                     Text::deferred("%1 is damaged in its archive.").arg(printable(path)));
        content.truncate(size);
        return FileItem::file(name, content, isExecutable);
    }

    Utf8Locale m_locale;
    FileItem m_item;
    QString m_name;
    ArchiveLimits m_limits;
    std::stop_token m_stop;
    QByteArray m_packed;
    std::unique_ptr<archive, int (*)(archive*)> m_reader;
    ArchiveLimits m_unpacked{};
    ArchiveLimits m_modules{};
    ArchiveLimits m_skipped{};
};

} // namespace

bool isLibraryFolder(const QString& name) {
    static const QRegularExpression library(
        R"(^(node_modules|(site|dist)-packages|__pypackages__|conda-meta|python3\.\d+)$)");
    return name.contains(library);
}

bool isArchive(const FileItem& item) {
    return !item.isFolder() && item.name.contains(archiveSuffix());
}

QString withoutArchiveSuffix(QString name) {
    return name.remove(archiveSuffix());
}

FileItem unpack(const FileItem& archive, ArchiveLimits limits, const std::stop_token& stop) {
    if (archive.nesting >= deepestArchive)
        throw Unreadable(Text::deferred("%1 exceeds the limit of %2 nested archives.")
                             .arg(archive.name, QString::number(deepestArchive)));
    return ArchiveReader(archive, limits, stop)
        .readAll()
        .asItem(withoutArchiveSuffix(archive.name), archive.nesting + 1);
}

} // namespace ringside
