#include "core/source/Manifest.h"

#include "core/Error.h"
#include "core/Json.h"
#include "core/Text.h"

#include <QJsonArray>

namespace ringside {
namespace {

QString manifestText(const QJsonObject& object, const QString& key) {
    if (!object[key].isString() && !object[key].isUndefined() && !object[key].isNull())
        throw Error(Text::deferred("In bot.json, \"%1\" must be text in quotes.").arg(key));
    return object[key].toString().trimmed();
}

QStringList manifestCommand(const QJsonObject& object, const QString& key) {
    const QVariantList words = object[key].toArray().toVariantList();
    const bool isGiven = !object[key].isUndefined() && !object[key].isNull();
    if (isGiven && (!object[key].isArray() || !std::ranges::all_of(words, [](const QVariant& word) {
            return word.typeId() == QMetaType::QString;
        })))
        throw Error(Text::deferred(
                        "In bot.json, \"%1\" must be a list of arguments, such as [\"python3\", \"bot.py\"].")
                        .arg(key));
    const QStringList command = object[key].toVariant().toStringList();
    if (command.value(0).split(u'/').contains(".."))
        throw Error(Text::deferred("In bot.json, \"%1\" points outside the bot's folder.").arg(key));
    return command;
}

} // namespace

Manifest::Manifest(const BotFiles& files) {
    const auto file = std::ranges::find(files, manifestName, &BotFile::path);
    if (file == files.end())
        return;
    const QStringList keys{"name", "author", "interface", "build", "run"};
    const QJsonObject object = readJsonObject(file->content, manifestName, keys);
    if (const Message warnings = unknownKeyWarnings(object, manifestName, keys); !warnings.isEmpty())
        findings.push_back({"unknown-key", Status::Warning, warnings, manifestName});
    name = manifestText(object, "name");
    author = manifestText(object, "author");
    const QString interfaceKey = manifestText(object, "interface").toLower();
    build = manifestCommand(object, "build");
    run = manifestCommand(object, "run");
    if (const QStringList known{"file", "line", "lab", "highlow", "roshambo", "python", "java"};
        !interfaceKey.isEmpty() && !known.contains(interfaceKey))
        throw Error(Text::deferred("In bot.json, there is no interface \"%1\". %2")
                        .arg(interfaceKey, suggestion(interfaceKey, known)));
    interface = fromKey<Interface>(interfaceKey);
}

} // namespace ringside
