#include "platform/FileLock.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ringside {

FileLock::FileLock(const QString& path) : m_path(QFile::encodeName(path)) {
    while (!isTaken()) {
        int opened = open(m_path.constData(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        // One that another user's run has left.
        if (opened < 0 && errno == EACCES)
            opened = open(m_path.constData(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC);

        FileDescriptor file = opened < 0 ? FileDescriptor() : FileDescriptor(opened);
        if (opened < 0 || flock(opened, LOCK_EX | LOCK_NB) != 0) {
            m_error = errno == ENOENT ? EACCES : errno;
            return;
        }
        // Its last holder may have removed it since we opened it.
        struct stat held{};
        if (fstat(opened, &held) == 0 && held.st_nlink > 0)
            m_file = std::move(file);
    }
}

FileLock::~FileLock() {
    if (isTaken())
        unlink(m_path.constData());
}

bool FileLock::isHeldByAnother() const {
    return m_error == EWOULDBLOCK;
}

} // namespace ringside
