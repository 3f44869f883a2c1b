#pragma once

#include "platform/FileDescriptor.h"

#include <QByteArray>

class QString;

namespace ringside {

/// A lock file that the kernel lets go of when its holder dies, so that it is never stale.
class FileLock {
public:
    /// Takes it if it is free, without waiting.
    explicit FileLock(const QString& path);
    Q_DISABLE_COPY_MOVE(FileLock)
    /// Removes the file, if it was taken.
    ~FileLock();

    bool isTaken() const { return m_file.isOpen(); }
    bool isHeldByAnother() const;
    /// Why it was not taken, as errno.
    int error() const { return m_error; }

private:
    QByteArray m_path;
    FileDescriptor m_file;
    int m_error = 0;
};

} // namespace ringside
