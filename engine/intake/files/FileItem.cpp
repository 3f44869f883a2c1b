#include "intake/files/FileItem.h"

#include "core/Encoding.h"
#include "core/Text.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

#include <filesystem>

#include <fcntl.h>
#include <unistd.h>

namespace ringside {

FileItem FileItem::onDisk(const QFileInfo& place) {
    if (place.isNativePath())
        return atDiskPath(QFile::encodeName(QDir::cleanPath(place.absoluteFilePath())));
    if (QFile resource(place.filePath()); !place.isDir() && resource.open(QIODevice::ReadOnly))
        return file(place.fileName(), resource.readAll());
    std::vector<FileItem> children;
    for (const QFileInfo& child : QDir(place.filePath()).entryInfoList())
        children.push_back(onDisk(child));
    return folder(place.fileName(), std::move(children));
}

// Not through QFileInfo, which cannot reach a name that is not UTF-8.
FileItem FileItem::atDiskPath(const QByteArray& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::status(path.toStdString(), error);
    FileItem item;
    item.m_diskPath = path;
    item.name = decodeText(path.sliced(path.lastIndexOf('/') + 1)).normalized(QString::NormalizationForm_C);
    item.m_isFolder = fs::is_directory(status);
    item.m_isLink = fs::is_symlink(path.toStdString(), error);
    item.m_isExecutable = access(path.constData(), X_OK) == 0;
    item.m_size =
        fs::is_regular_file(status) ? static_cast<qint64>(fs::file_size(path.toStdString(), error)) : 0;
    item.m_isForbidden =
        access(path.constData(), item.m_isFolder ? R_OK | X_OK : R_OK) != 0 && errno == EACCES;
    if (item.m_isForbidden)
        item.m_refusal = Text::deferred("You do not have permission to read %1.").arg(item.name);
    else if (!item.m_isFolder && !fs::is_regular_file(status))
        item.m_refusal = Text::deferred("%1 is a link or special file, not a regular file.").arg(item.name);
    return item;
}

FileItem FileItem::file(QString name, QByteArray content, bool isExecutable) {
    FileItem item;
    item.name = std::move(name);
    item.m_size = content.size();
    *item.m_content = std::move(content);
    item.m_isExecutable = isExecutable;
    return item;
}

FileItem FileItem::folder(QString name, std::vector<FileItem> children) {
    FileItem item;
    item.name = std::move(name);
    item.m_isFolder = true;
    item.m_children = std::make_shared<const std::vector<FileItem>>(std::move(children));
    return item;
}

FileItem FileItem::refused(QString name, Message cause) {
    FileItem item;
    item.name = std::move(name);
    item.m_refusal = std::move(cause);
    return item;
}

bool FileItem::isClutter(const QString& name) {
    static const QStringList names{"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"};
    static const QStringList endings{".swp", ".dSYM", ".ringside"};
    return name.startsWith(u'.') || (name.startsWith(u'#') && name.endsWith(u'#')) || names.contains(name) ||
           std::ranges::any_of(endings, [&](const QString& ending) { return name.endsWith(ending); });
}

std::vector<FileItem> FileItem::allChildren() const {
    std::vector<FileItem> items = m_children ? *m_children : std::vector<FileItem>();
    if (m_children || !m_isFolder || isRefused())
        return items;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(m_diskPath.toStdString(), error))
        items.push_back(atDiskPath(QByteArray::fromStdString(entry.path().native())));
    if (error)
        throw Error(Text::deferred("%1 cannot be read: %2.").arg(name, qt_error_string(error.value())));
    return items;
}

FileItem::Contents FileItem::contents() const {
    Contents contents{allChildren()};
    std::ranges::stable_sort(contents.items, naturallyBefore, &FileItem::name);
    static const QRegularExpression backup(R"((~|\.bak|\.orig|\.save)$)");
    QSet<QString> names;
    for (const FileItem& item : contents.items)
        names << item.name;
    std::erase_if(contents.items, [&](const FileItem& item) {
        // What an archive refuses is always told, whatever its name.
        const bool isLeftOver = (!item.isRefused() || !item.m_diskPath.isEmpty()) &&
                                (isClutter(item.name) || (item.name.contains(backup) &&
                                                          names.contains(QString(item.name).remove(backup))));
        if (isLeftOver)
            contents.clutter << item.name;
        return isLeftOver;
    });
    return contents;
}

QByteArray FileItem::bytesAt(qint64 offset, qint64 size) const {
    if (isRefused())
        throw Unreadable(m_refusal);
    if (m_content->size() == m_size)
        return m_content->mid(offset, size);
    const int descriptor = open(m_diskPath.constData(), O_RDONLY | O_CLOEXEC);
    // If Qt closed it, ThreadSanitizer would take the number's next use for a race.
    const QScopeGuard closing([descriptor] {
        if (descriptor >= 0)
            close(descriptor);
    });
    QFile reader;
    QByteArray bytes;
    if (descriptor >= 0 && reader.open(descriptor, QIODevice::ReadOnly) && reader.seek(offset))
        bytes = reader.read(std::min(size, m_size - offset));
    // A failing disk, or want of descriptors, is not the entrant's fault.
    if (!reader.isOpen() || reader.error() != QFile::NoError)
        throw Error(Text::deferred("%1 cannot be read: %2.")
                        .arg(name, reader.isOpen() ? reader.errorString() : qt_error_string(errno)));
    return bytes;
}

BotFile FileItem::read(const QString& path) const {
    if (m_size > maxBotBytes)
        throw Unreadable(Text::deferred("%1 is larger than the limit of %2 MiB.")
                             .arg(path, QString::number(maxBotBytes >> 20)));
    *m_content = bytesAt(0, m_size);
    return {path, *m_content, m_isExecutable};
}

} // namespace ringside
