#include "games/python/GameDescription.h"

#include "core/Error.h"
#include "core/Names.h"
#include "core/Text.h"
#include "games/python/ShippedGames.h"

#include <QJsonArray>

namespace ringside::python {

SettingSpec Parameter::setting() const {
    QString label = QString(name).replace(u'_', u' ').simplified();
    label.replace(0, 1, label.left(1).toUpper());
    const QString help = Text::tr("Passed to the game's play() as %1.").arg(name);
    if (type == u"bool")
        return SettingSpec::onOff(settingName(), defaultValue == u"on", label, help);
    bool fits = false;
    if (const qint64 value = defaultValue.toLongLong(&fits); type == u"int" && fits) {
        const qint64 limit =
            std::abs(static_cast<double>(value)) < 1e6 ? 999'999'999 : std::numeric_limits<qint64>::max();
        return SettingSpec::integer(settingName(), value, std::min(-limit, value), limit, label, help);
    }
    return SettingSpec::words(settingName(), defaultValue, label, help, [own = *this](const QString& text) {
        bool isNumber = false;
        text.toDouble(&isNumber);
        if (own.type != u"str" && !isNumber)
            throw UsageError(
                Text::tr("%1 needs a number such as 0.5, not \"%2\".").arg(own.settingName(), text));
    });
}

GameDescription::GameDescription(const QJsonObject& object)
    : name(printable(object["name"].toString())),
      title(tidyName(object["title"].toString())),
      rules(printable(object["rules"].toString())),
      nameVariable(object["nameVariable"].toString()),
      functions(object["functions"].toVariant().toStringList()),
      attributes(object["attributes"].toVariant().toStringList()) {
    constexpr int maxSeats = 64;
    // So that it is never taken for a compiled game.
    if (!findShippedGame(name) && !name.startsWith("./"))
        name.prepend("./");
    if (title.isEmpty())
        title = name.section(u'/', -1);
    seats.min = std::clamp(object["seats"][0].toInt(), 2, maxSeats);
    seats.max = std::clamp(object["seats"][1].toInt(), seats.min, maxSeats);
    for (const QJsonValue setting : object["settings"].toArray())
        parameters.push_back(
            {setting["name"].toString(), setting["type"].toString(), setting["default"].toString()});
    if (const QString entry = object["entry"].toString(); !entry.isEmpty())
        defaults["entry"] = entry;
    for (const QString& key : object["defaults"].toObject().keys())
        defaults[key] = object["defaults"][key].toString();
}

} // namespace ringside::python
