#include "core/Json.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QJsonDocument>

namespace ringside {

QJsonObject readJsonObject(const QByteArray& bytes, const QString& fileName, const QStringList& known) {
    const QByteArray text = decodeText(bytes).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Error(Text::tr("%1 is not valid JSON: %2 on line %3.")
                        .arg(fileName, error.errorString(),
                             QString::number(text.left(error.offset).count('\n') + 1)));
    }
    if (!document.isObject())
        throw Error(Text::tr("%1 must hold one JSON object, in braces.").arg(fileName));
    QJsonObject object = document.object();
    for (const QString& key : object.keys()) {
        if (const QString usual = key.trimmed().toLower(); usual != key && known.contains(usual))
            object[usual] = object.take(key);
    }
    return object;
}

} // namespace ringside
