#include "play/RulesFile.h"

#include "core/Error.h"
#include "core/Json.h"
#include "core/Text.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace ringside {

RulesFile RulesFile::read(const QString& path) {
    for (const Game* game : allGames()) {
        for (const Preset& preset : game->presets()) {
            if (preset.term.key == path && !QFileInfo(path).isFile())
                return {game->name(), {}, preset.values};
        }
    }
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    const QJsonObject object = readJsonObject(file.read(mostBytes), path, {"game", "format", "settings"});
    if (!object["game"].isString() || !object["settings"].isObject())
        throw Error(
            Text::tr("%1 is not a rules file: it needs \"game\" and \"settings\", as export writes them.")
                .arg(path));
    RulesFile rules{
        object["game"].toString().trimmed().toLower(), object["format"].toString().trimmed().toLower(), {}};
    const QJsonObject settings = object["settings"].toObject();
    for (const QString& name : settings.keys()) {
        const QJsonValue value = settings[name];
        const QString onOff = value.toBool() ? "on" : "off";
        rules.values[name] = value.isBool() ? onOff : value.toVariant().toString();
    }
    return rules;
}

QByteArray RulesFile::textOf(const Rules& rules) {
    QJsonObject settings;
    for (const auto& [name, value] : rules.settings.values())
        settings[name] = value;
    return QJsonDocument(QJsonObject{{"game", rules.game->name()},
                                     {"format", rules.format->name()},
                                     {"settings", settings}})
        .toJson();
}

} // namespace ringside
