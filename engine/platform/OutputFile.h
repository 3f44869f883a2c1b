#pragma once

#include <QFileDevice>

#include <memory>

namespace ringside {

/// A file that is replaced whole by commit(), or not at all. A device or a pipe is written to directly. Every
/// failure is an Error that names the file and the cause.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(const QByteArray& bytes);
    void commit();

private:
    [[noreturn]] void fail(const QString& cause) const;

    std::unique_ptr<QFileDevice> m_file;
};

/// The same in one call.
void replaceFile(const QString& path, const QByteArray& content);

} // namespace ringside
