#include "platform/OutputLog.h"

#include "core/Text.h"

namespace ringside {

void OutputLog::append(QByteArrayView bytes) {
    m_total += bytes.size();
    const qsizetype forHead = std::min(bytes.size(), keptAtEachEnd - m_head.size());
    m_head.append(bytes.first(forHead));
    m_tail.append(bytes.sliced(forHead));
    if (m_tail.size() > 2 * keptAtEachEnd)
        m_tail = m_tail.last(keptAtEachEnd);
}

QByteArray OutputLog::takeNew() {
    return m_total == m_taken ? QByteArray() : text().right(m_total - std::exchange(m_taken, m_total));
}

QByteArray OutputLog::text() const {
    const QByteArray tail = m_tail.right(keptAtEachEnd);
    const qint64 missing = m_total - m_head.size() - tail.size();
    if (missing == 0)
        return m_head + tail;
    return m_head + '\n' + Text::tr("[%1 bytes left out]").arg(missing).toUtf8() + '\n' + tail;
}

} // namespace ringside
