#include "platform/LineBuffer.h"

#include "platform/ExitFaults.h"

namespace ringside {

std::optional<QByteArray> takeLine(QByteArray& unread, bool hasEnded) {
    const auto isSpace = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
    const qsizetype firstWord = std::ranges::find_if_not(std::as_const(unread), isSpace) - unread.cbegin();
    unread.remove(0, QByteArrayView(unread).first(firstWord).lastIndexOf('\n') + 1);
    return takeRawLine(unread, hasEnded && !unread.trimmed().isEmpty());
}

std::optional<QByteArray> takeRawLine(QByteArray& unread, bool hasEnded) {
    const qsizetype end = unread.indexOf('\n');
    const qsizetype size = end < 0 ? unread.size() : end;
    if (size > longestAnswer)
        throw overlongFault();
    if (end < 0 && (!hasEnded || unread.isEmpty()))
        return std::nullopt;
    QByteArray line = unread.first(size);
    unread.remove(0, size + 1);
    line.chop(line.endsWith('\r') ? 1 : 0);
    return line;
}

} // namespace ringside
