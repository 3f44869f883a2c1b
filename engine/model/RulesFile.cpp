#include "model/RulesFile.h"

#include "core/Error.h"
#include "core/Json.h"
#include "core/Text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ringside {
namespace {

QString singleSettingText(const QJsonValue& value, const QString& name, const QString& path) {
    if (value.isBool())
        return value.toBool() ? "on" : "off";
    if (!value.isString() && !value.isDouble())
        throw Error(Text::tr("In %1, \"%2\" must be text, a number, true or false, or a list of those.")
                        .arg(path, name));
    return value.toVariant().toString();
}

/// Where `given` leads from the folder of the rules file. A file that was mailed must not hand out anything
/// else.
QString pathBeside(const QString& rulesPath, const QString& given) {
    const QDir folder(QFileInfo(rulesPath).absoluteDir().canonicalPath());
    const QFileInfo place(QDir::cleanPath(folder.absoluteFilePath(given)));
    const QString path = place.exists() ? place.canonicalFilePath() : place.filePath();
    if (!path.startsWith(folder.path() + u'/'))
        throw Error(
            Text::tr("In %1, the path \"%2\" is not inside that file's own folder.").arg(rulesPath, given));
    return path;
}

/// As it would be typed after --set.
QString settingText(const QJsonValue& value, const QString& name, const QString& path) {
    if (!value.isArray())
        return singleSettingText(value, name, path);
    static const QRegularExpression special(R"([\s'"\\]|^$)");
    QStringList items;
    for (const auto& item : value.toArray()) {
        QString text = singleSettingText(item, name, path);
        // A referee's command is a list of arguments.
        if ((name == u"referee" || name == u"grade-baselines") && text.contains(special))
            text = u'\'' + text.replace(u'\'', R"('\'')") + u'\'';
        items << text;
    }
    // Only sprt needs a comma. Where one grade is wanted, 8,5 would pass for a decimal.
    return items.join(name.endsWith("sprt") ? u',' : u' ');
}

} // namespace

RulesFile RulesFile::read(const QString& path) {
    for (const Game* game : allGames()) {
        for (const Preset& preset : game->presets()) {
            if (preset.keyword.key == path && !QFileInfo(path).isFile())
                return {game->name(), {}, preset.values};
        }
    }
    constexpr qint64 maxBytes = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    const QStringList keys{"game", "format", "settings"};
    const QJsonObject object = readJsonObject(file.read(maxBytes), path, keys);
    const QStringList warnings =
        unknownKeyWarnings(object, path, keys).text().split(u'\n', Qt::SkipEmptyParts);
    if (!object["game"].isString() || !object["settings"].isObject())
        throw Error((QStringList{Text::tr("%1 is not a rules file: it needs \"game\" and \"settings\". "
                                          "Export the rules of a tournament to get one.")
                                     .arg(path)} +
                     warnings)
                        .join(u'\n'));
    RulesFile rules{object["game"].toString().trimmed().toLower(),
                    object["format"].toString().trimmed().toLower(),
                    {},
                    warnings};
    const QJsonObject settings = object["settings"].toObject();
    for (const QString& name : settings.keys()) {
        if (!settings[name].isNull())
            rules.values[name] = settingText(settings[name], name, path);
    }
    if (const QString game = object["game"].toString().trimmed(); game.contains(u'/') || game.endsWith(".py"))
        rules.game = pathBeside(path, game);
    if (rules.values.contains("support") && !rules.values["support"].isEmpty())
        rules.values["support"] = pathBeside(path, rules.values["support"]);
    // As in release 1, the current folder comes first.
    if (const auto folder = rules.values.find("referee-folder");
        folder != rules.values.end() && !folder->second.isEmpty() && !QFileInfo::exists(folder->second) &&
        QFileInfo(path).dir().exists(folder->second))
        folder->second = pathBeside(path, folder->second);
    return rules;
}

QByteArray RulesFile::textOf(const Rules& rules) {
    RulesFile file{rules.game->name(), rules.format->name(), rules.settings.values()};
    if (QString& support = file.values["support"]; !support.isEmpty())
        support = QDir(support).dirName();
    return file.text();
}

QByteArray RulesFile::text() const {
    QJsonObject settings;
    for (const auto& [name, value] : values)
        settings[name] = value;
    return QJsonDocument(QJsonObject{{"game", game}, {"format", format}, {"settings", settings}}).toJson();
}

} // namespace ringside
