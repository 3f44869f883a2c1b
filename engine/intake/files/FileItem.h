#pragma once

#include "core/BotSource.h"
#include "core/Error.h"

#include <memory>

class QFileInfo;

namespace ringside {

constexpr qint64 maxBotBytes = qint64{64} << 20;
constexpr int maxBotFiles = 2000;

/// Why part of a submission cannot be read. It becomes that entrant's finding, and stops nobody else.
class Unreadable : public Error {
public:
    using Error::Error;
};

/// A file or a folder, on disk or unpacked in memory.
class FileItem {
public:
    /// Or among Ringside's own resources.
    static FileItem onDisk(const QFileInfo& place);
    static FileItem file(QString name, QByteArray content, bool isExecutable = false);
    static FileItem folder(QString name, std::vector<FileItem> children);
    /// An entry that was not unpacked. Reading it throws `cause`.
    static FileItem refused(QString name, Message cause);
    /// What archivers, editors and operating systems leave about.
    static bool isClutter(const QString& name);

    bool isFolder() const { return m_isFolder; }
    bool isLink() const { return m_isLink; }
    bool isRefused() const { return !m_refusal.isEmpty(); }
    const Message& refusal() const { return m_refusal; }
    /// Whether it is refused because the user has no permission to read it.
    bool isForbidden() const { return m_isForbidden; }
    qint64 size() const { return m_size; }
    /// Bytes, since a name on disk need not be text. Empty unless it is on disk.
    const QByteArray& diskPath() const { return m_diskPath; }

    struct Contents {
        /// In natural order.
        std::vector<FileItem> items;
        /// The names of clutter, and of backups of what is there.
        QStringList clutter;
    };
    Contents contents() const;
    std::vector<FileItem> children() const { return contents().items; }
    /// With the clutter, in any order.
    std::vector<FileItem> allChildren() const;

    /// Up to `size` of its bytes. Throws Unreadable.
    QByteArray bytesAt(qint64 offset, qint64 size) const;
    /// The file, to be kept under `path`. Throws Unreadable.
    BotFile read(const QString& path) const;

    QString name;
    /// The archives that it is inside.
    int nesting = 0;

private:
    static FileItem atDiskPath(const QByteArray& path);

    bool m_isFolder = false;
    bool m_isLink = false;
    bool m_isExecutable = false;
    bool m_isForbidden = false;
    qint64 m_size = 0;
    QByteArray m_diskPath;
    Message m_refusal;
    /// Shared by its copies, so that a file on disk is read and kept once.
    std::shared_ptr<QByteArray> m_content = std::make_shared<QByteArray>();
    std::shared_ptr<const std::vector<FileItem>> m_children;
};

} // namespace ringside
