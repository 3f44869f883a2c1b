#pragma once

#include <QByteArray>

namespace ringside {

/// Keeps the head and the tail of what a program prints, however much that is.
class OutputLog {
public:
    static constexpr qsizetype keptAtEachEnd = qsizetype{16} * 1024;

    void append(QByteArrayView bytes);
    QByteArray text() const;
    /// What has come since the last call, as far as it is still kept.
    QByteArray takeNew();
    qint64 totalBytes() const { return m_total; }

private:
    QByteArray m_head;
    QByteArray m_tail;
    qint64 m_total = 0;
    qint64 m_taken = 0;
};

} // namespace ringside
