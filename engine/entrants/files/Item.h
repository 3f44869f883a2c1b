#pragma once

#include "core/BotSource.h"
#include "core/Error.h"

#include <memory>

class QFileInfo;

namespace ringside {

constexpr qint64 mostBotBytes = qint64{64} << 20;
constexpr int mostBotFiles = 2000;

/// Why part of a submission cannot be read. It becomes that entrant's finding, and stops nobody else.
class Unreadable : public Error {
public:
    using Error::Error;
};

/// A file or a folder, on disk or unpacked in memory.
class Item {
public:
    static Item onDisk(const QFileInfo& place);
    static Item file(QString name, QByteArray content, bool isExecutable = false);
    static Item folder(QString name, std::vector<Item> children);
    /// An entry that was not unpacked. Reading it throws `cause`.
    static Item refused(QString name, QString cause);
    /// What archivers and operating systems leave about.
    static bool isClutter(const QString& name);

    bool isFolder() const { return m_isFolder; }
    bool isLink() const { return m_isLink; }
    bool isRefused() const { return !m_refusal.isEmpty(); }
    qint64 size() const { return m_size; }
    /// Empty unless it is on disk.
    const QString& diskPath() const { return m_diskPath; }
    /// In natural order, without clutter, or backups of what is there.
    std::vector<Item> children() const;
    /// The file, to be kept under `path`. Throws Unreadable.
    BotFile read(const QString& path) const;

    QString name;
    /// The archives that it is inside.
    int nesting = 0;

private:
    bool m_isFolder = false;
    bool m_isLink = false;
    bool m_isExecutable = false;
    qint64 m_size = 0;
    QString m_diskPath;
    QString m_refusal;
    QByteArray m_content;
    std::shared_ptr<const std::vector<Item>> m_children;
};

} // namespace ringside
