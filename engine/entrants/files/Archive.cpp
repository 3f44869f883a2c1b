#include "entrants/files/Archive.h"

#include "core/Text.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

#include <clocale>

#include <archive.h>
#include <archive_entry.h>

namespace ringside {
namespace {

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

/// Windows writes names in its DOS code page, and some programs in its own; neither is marked. The one that
/// gives more small letters is taken.
QString decodeName(const QByteArray& bytes) {
    const auto smallLetters = [](const QString& text) {
        return std::ranges::count_if(text, [](QChar letter) { return letter.isLower(); });
    };
    QString name = decodeText(bytes);
    if (QStringDecoder dos("ibm850"); !bytes.isValidUtf8() && dos.isValid()) {
        const QString other = dos(bytes);
        name = smallLetters(other) >= smallLetters(name) ? other : name;
    }
    return name.normalized(QString::NormalizationForm_C).replace(u'\\', u'/');
}

/// Folders as they fill.
struct Branch {
    std::map<QString, Branch> folders;
    std::map<QString, Item> files;

    Item asItem(const QString& name, int nesting) const {
        std::vector<Item> children;
        children.reserve(folders.size() + files.size());
        for (const auto& [below, branch] : folders)
            children.push_back(branch.asItem(below, nesting));
        for (const auto& [below, file] : files) {
            if (!folders.contains(below))
                children.emplace_back(file).nesting = nesting;
        }
        return Item::folder(name, std::move(children));
    }
};

class ArchiveReader {
public:
    ArchiveReader(const Item& item, ArchiveLimits limits, std::stop_token stop)
        : m_name(item.name),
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
            m_packed = item.read(item.name).content;
        require(item.diskPath().isEmpty()
                    ? archive_read_open_memory(m_reader.get(), m_packed.constData(), m_packed.size())
                    : archive_read_open_filename(m_reader.get(),
                                                 QFile::encodeName(item.diskPath()).constData(), 1 << 16));
    }

    Branch readAll() {
        Branch root;
        archive_entry* entry = nullptr;
        for (int count = 0; require(archive_read_next_header(m_reader.get(), &entry)) != ARCHIVE_EOF;) {
            if (++count > m_limits.entries)
                throw Unreadable(Text::tr("%1 holds more than the limit of %2 entries.")
                                     .arg(m_name, QString::number(m_limits.entries)));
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
        throw Unreadable(Text::tr("%1 is encrypted. It is needed without a password.").arg(m_name));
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
        throw Unreadable(Text::tr("%1 is cut short or damaged (%2). It is needed again, whole.")
                             .arg(m_name, cause.isEmpty() ? Text::tr("it has no end") : cause));
    }

    void spend(qint64 bytes) {
        if (bytes > m_limits.bytes - m_unpacked)
            throw Unreadable(Text::tr("%1 unpacks to more than the limit of %2 MiB.")
                                 .arg(m_name, QString::number(m_limits.bytes >> 20)));
        m_unpacked += bytes;
    }

    void take(archive_entry& entry, Branch& root) {
        static const QRegularExpression outside(R"(^/|^[A-Za-z]:|(^|/)\.\.(/|$))");
        const QString path = decodeName(archive_entry_pathname(&entry));
        QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
        parts.removeIf([](const QString& part) { return part == u"." || part == u".."; });
        const qint64 size = std::max<qint64>(archive_entry_size(&entry), 0);
        const bool isFolder = archive_entry_filetype(&entry) == AE_IFDIR || path.endsWith(u'/');
        QString refusal;
        if (path.contains(outside))
            refusal = Text::tr("%1 is a path that leaves its archive.");
        else if (parts.size() > deepestFolder)
            refusal = Text::tr("%2 is more than the limit of %1 folders deep.").arg(deepestFolder);
        else if (!isFolder && (archive_entry_filetype(&entry) != AE_IFREG || archive_entry_hardlink(&entry)))
            refusal = Text::tr("%1 is a link, or another thing that is not a file.");
        else if (size > mostBotBytes)
            refusal = Text::tr("%2 is larger than the limit of %1 MiB.").arg(mostBotBytes >> 20);
        const bool isIgnored =
            parts.isEmpty() || (std::ranges::any_of(parts, Item::isClutter) && !path.contains(outside));
        // Only a zip can pass over an entry without unpacking it.
        if (!isFormat(ARCHIVE_FORMAT_ZIP) || (refusal.isEmpty() && !isIgnored))
            spend(size);
        if (isIgnored)
            return;
        parts = parts.mid(0, deepestFolder);
        const QString name = isFolder && refusal.isEmpty() ? QString() : parts.takeLast();
        Branch* branch = &root;
        for (const QString& part : std::as_const(parts))
            branch = &branch->folders[part];
        if (name.isEmpty())
            return;
        // What is refused never takes the place of a real file.
        if (refusal.isEmpty())
            branch->files.insert_or_assign(
                name, readFile(name, path, size, (archive_entry_perm(&entry) & 0100U) != 0));
        else
            branch->files.emplace(branch->files.contains(name) ? name + u'!' : name,
                                  Item::refused(name, refusal.arg(printable(path.left(200)))));
    }

    Item readFile(const QString& name, const QString& path, qint64 size, bool isExecutable) {
        // One more, to see an entry that is longer than it says.
        QByteArray content(size + 1, Qt::Uninitialized);
        qint64 filled = 0;
        la_ssize_t received = 0;
        while (filled <= size && (received = archive_read_data(m_reader.get(), content.data() + filled,
                                                               content.size() - filled)) > 0)
            filled += received;
        require(received == ARCHIVE_FATAL ? ARCHIVE_FATAL : ARCHIVE_OK);
        if (received < 0 || filled != size)
            return Item::refused(name, Text::tr("%1 is damaged in its archive.").arg(printable(path)));
        content.truncate(size);
        return Item::file(name, content, isExecutable);
    }

    Utf8Locale m_locale;
    QString m_name;
    ArchiveLimits m_limits;
    std::stop_token m_stop;
    QByteArray m_packed;
    std::unique_ptr<archive, int (*)(archive*)> m_reader;
    qint64 m_unpacked = 0;
};

} // namespace

bool isArchive(const Item& item) {
    return !item.isFolder() && item.name.contains(archiveSuffix());
}

QString withoutArchiveSuffix(QString name) {
    return name.remove(archiveSuffix());
}

Item unpack(const Item& archive, ArchiveLimits limits, const std::stop_token& stop) {
    if (archive.nesting >= deepestArchive)
        throw Unreadable(Text::tr("%1 is past the limit of %2 archives inside one another.")
                             .arg(archive.name, QString::number(deepestArchive)));
    return ArchiveReader(archive, limits, stop)
        .readAll()
        .asItem(withoutArchiveSuffix(archive.name), archive.nesting + 1);
}

} // namespace ringside
