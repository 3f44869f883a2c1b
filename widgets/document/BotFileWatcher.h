#pragma once

#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace ringside {

/// Tells when one of some bots' files has been saved.
class BotFileWatcher : public QObject {
    Q_OBJECT

public:
    explicit BotFileWatcher(QObject* parent = nullptr);

    /// Files and folders, in place of any earlier ones. Empty paths are skipped.
    void watch(const QStringList& paths);

signals:
    void saved();

private:
    /// Each file, with its size and time.
    QMap<QString, QString> look() const;
    void renew();

    QStringList m_paths;
    QMap<QString, QString> m_seen;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace ringside
