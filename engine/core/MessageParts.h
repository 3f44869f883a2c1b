#pragma once

#include <QByteArrayList>
#include <QtEndian>

namespace ringside {

// A message to or from a Python game or bot is a list of parts. Each is its size, in four bytes with the
// highest first, and then its bytes.

constexpr qsizetype partHeaderBytes = 4;

inline QByteArray bigEndian(quint32 number) {
    QByteArray bytes(partHeaderBytes, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

inline QByteArray joinParts(const QByteArrayList& parts) {
    QByteArray message;
    for (const QByteArray& part : parts)
        message += bigEndian(static_cast<quint32>(part.size())) + part;
    return message;
}

/// A last part that is cut short is given as it is.
inline QByteArrayList splitParts(const QByteArray& message) {
    QByteArrayList parts;
    for (qsizetype start = 0; start + partHeaderBytes <= message.size();
         start += partHeaderBytes + parts.last().size())
        parts << message.mid(start + partHeaderBytes, qFromBigEndian<quint32>(message.constData() + start));
    return parts;
}

} // namespace ringside
