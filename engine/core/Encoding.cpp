#include "core/Encoding.h"

#include <algorithm>

namespace ringside {
namespace {

QString fromCodePage(const char* name, const QByteArray& bytes) {
    // A Qt without ICU knows only Latin-1, which has most of the letters of Windows-1252.
    QStringDecoder decoder(name);
    return decoder.isValid() ? QString(decoder(bytes)) : QString::fromLatin1(bytes);
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() ? fromCodePage("windows-1252", bytes) : text;
}

QString decodeArchivedName(const QByteArray& bytes) {
    const auto smallLetters = [](const QString& text) {
        return std::ranges::count_if(text, [](QChar letter) { return letter.isLower(); });
    };
    // Neither code page is marked, and the wrong one turns small letters into capitals and signs.
    const QString name = decodeText(bytes);
    const QString dos = bytes.isValidUtf8() ? name : fromCodePage("ibm850", bytes);
    return smallLetters(dos) >= smallLetters(name) ? dos : name;
}

QStringConverter::Encoding losslessEncodingOf(const QByteArray& bytes) {
    if (bytes.startsWith("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0'))
        return QStringConverter::Utf16LE;
    return bytes.startsWith("\xFE\xFF") || bytes.startsWith('\0') ? QStringConverter::Utf16BE
                                                                  : QStringConverter::Latin1;
}

QByteArray compilableText(QByteArray content) {
    if (QStringConverter::encodingForData(content).has_value())
        content = decodeText(content).toUtf8();
    if (content.endsWith('\x1a'))
        content.chop(1);
    return content;
}

} // namespace ringside
