#include "core/Message.h"

#include "core/Text.h"

#include <QRegularExpression>

namespace ringside {

Message Message::joined(const std::vector<Message>& parts, const QString& separator) {
    QCborArray all{nullptr};
    for (const Message& part : parts) {
        if (part.isEmpty())
            continue;
        if (all.size() > 1 && !separator.isEmpty())
            all.append(separator);
        // Flat, so that a long text does not nest deeply.
        const QCborArray inner = part.m_value.toArray();
        if (!inner.at(0).isNull())
            all.append(part.m_value);
        for (qsizetype index = 1; inner.at(0).isNull() && index < inner.size(); ++index)
            all.append(inner.at(index));
    }
    return fromCbor(all.size() > 2 ? all : all.at(1));
}

Message Message::fromCbor(const QCborValue& value) {
    Message message(value.toString());
    if (value.isArray())
        message.m_value = value;
    return message;
}

QString Message::rendered(const QCborValue& value, bool isTranslated) {
    // A file that was mailed may nest sentences so that each repeats the next.
    constexpr qsizetype maxLength = 1 << 20;
    static const QRegularExpression placeholder("%([1-9])");
    if (!value.isArray())
        return value.toString();
    const QCborArray parts = value.toArray();
    QStringList arguments;
    for (qsizetype index = 1, length = 0; index < parts.size() && length < maxLength; ++index)
        length += arguments.emplace_back(rendered(parts.at(index), isTranslated)).size();
    if (!parts.at(0).isString())
        return arguments.join(QString());
    const QString source = parts.at(0).toString();
    const QString sentence = isTranslated ? Text::tr(source.toUtf8().constData()) : source;
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(sentence)) {
        if (text.size() > maxLength)
            return text;
        text += sentence.sliced(copied, match.capturedStart() - copied) +
                arguments.value(match.captured(1).toInt() - 1);
        copied = match.capturedEnd();
    }
    return text + sentence.sliced(copied);
}

} // namespace ringside
