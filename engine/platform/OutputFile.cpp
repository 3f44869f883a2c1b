#include "platform/OutputFile.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

#include <unistd.h>

namespace ringside {

OutputFile::OutputFile(const QString& path) {
    if (const QFileInfo existing(path); existing.exists() && !existing.isFile())
        m_file = std::make_unique<QFile>(path);
    else
        m_file = std::make_unique<QSaveFile>(path);
    if (!m_file->open(QIODevice::WriteOnly))
        fail(m_file->errorString());
}

void OutputFile::write(const QByteArray& bytes) {
    if (m_file->write(bytes) != bytes.size())
        fail(m_file->errorString());
}

void OutputFile::commit() {
    // Qt 6.4's QSaveFile::commit() flushes and syncs too, but replaces the file even if they fail.
    if (!m_file->flush())
        fail(m_file->errorString());
    auto* draft = qobject_cast<QSaveFile*>(m_file.get());
    if (!draft)
        return;
    // A network file system may report a full quota only now. EINVAL is from one that cannot sync.
    if (fsync(draft->handle()) != 0 && errno != EINVAL)
        fail(qt_error_string(errno));
    if (!draft->commit())
        fail(draft->errorString());
}

void OutputFile::fail(const QString& cause) const {
    throw Error(Text::tr("%1 cannot be written: %2.").arg(m_file->fileName(), cause));
}

void replaceFile(const QString& path, const QByteArray& content) {
    OutputFile file(path);
    file.write(content);
    file.commit();
}

} // namespace ringside
