#include "core/Json.h"

#include "core/Encoding.h"
#include "core/Error.h"
#include "core/Text.h"

#include <QJsonDocument>

namespace ringside {

QJsonObject readJsonObject(const QByteArray& bytes, const QString& fileName, const QStringList& known) {
    const QByteArray text = decodeText(bytes).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Error(Text::deferred("%1 is not valid JSON: %2 on line %3.")
                        .arg(fileName, error.errorString(),
                             QString::number(text.left(error.offset).count('\n') + 1)));
    }
    if (!document.isObject())
        throw Error(Text::deferred("%1 must hold one JSON object, in braces.").arg(fileName));
    QJsonObject object = document.object();
    for (const QString& key : object.keys()) {
        if (const QString usual = key.trimmed().toLower(); usual != key && known.contains(usual))
            object[usual] = object.take(key);
    }
    return object;
}

Message unknownKeyWarnings(const QJsonObject& object, const QString& fileName, const QStringList& known) {
    // A bot's file may hold any number, of any length.
    constexpr std::size_t maxWarnings = 10;
    constexpr qsizetype maxKeyLength = 60;
    std::vector<Message> warnings;
    for (const QString& key : object.keys()) {
        if (known.contains(key) || warnings.size() == maxWarnings)
            continue;
        const QString shown = printable(key.left(maxKeyLength));
        warnings.push_back(Text::deferred("In %1, the key \"%2\" is unknown, and is ignored. %3")
                               .arg(fileName, shown, suggestion(shown, known)));
    }
    return Message::joined(warnings, "\n");
}

} // namespace ringside
