#include "document/BotFileWatcher.h"

#include "core/PathHints.h"

#include <QDateTime>
#include <QDirIterator>

namespace ringside {

BotFileWatcher::BotFileWatcher(QObject* parent) : QObject(parent) {
    // An editor saves in several steps, and often by putting a new file in the old one's place.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(300);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_quiet, &QTimer::timeout, this, [this] {
        const QMap<QString, QString> before = m_seen;
        renew();
        if (m_seen != before)
            emit saved();
    });
}

void BotFileWatcher::watch(const QStringList& paths) {
    m_paths = paths;
    m_paths.removeAll(QString());
    renew();
}

QMap<QString, QString> BotFileWatcher::look() const {
    constexpr int maxLookedAt = 2000;
    QMap<QString, QString> files;
    for (const QString& path : m_paths) {
        const QFileInfo place(path);
        // A lone file may import those beside it.
        QDirIterator entry(place.isDir() ? path : place.path(), QDir::Files,
                           place.isDir() ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
        QFileInfoList found{place};
        for (int count = 0; entry.hasNext() && count < maxLookedAt; ++count) {
            if (const QFileInfo file = entry.nextFileInfo();
                looksLikeSource(file.fileName()) || file.fileName() == u"bot.json")
                found << file;
        }
        for (const QFileInfo& file : std::as_const(found)) {
            if (file.isFile())
                files[file.filePath()] =
                    QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
        }
    }
    return files;
}

void BotFileWatcher::renew() {
    m_seen = look();
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    QStringList watched = m_seen.keys();
    for (const QString& file : m_seen.keys() + m_paths)
        watched << QFileInfo(file).path();
    watched.removeDuplicates();
    if (!watched.isEmpty())
        m_watcher.addPaths(watched);
}

} // namespace ringside
