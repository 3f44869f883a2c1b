#include "core/Settings.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace ringside {
namespace {

SettingSpec describedSetting(QString name, SettingSpec::Type type, QString label, QString help) {
    SettingSpec spec;
    spec.name = std::move(name);
    spec.type = type;
    spec.label = std::move(label);
    spec.help = std::move(help);
    return spec;
}

QString normalisedInteger(const SettingSpec& spec, const QString& typed) {
    static const QRegularExpression wholeNumber("^[-+]?[0-9]+$");
    const QString lowest = QString::number(spec.minimum);
    const QString highest = QString::number(spec.maximum);
    if (!wholeNumber.match(typed).hasMatch()) {
        throw UsageError(Text::tr("%1 needs a whole number from %2 to %3, not \"%4\".")
                             .arg(spec.name, lowest, highest, typed));
    }
    bool fits = false;
    const qint64 value = typed.toLongLong(&fits);
    if (fits && value >= spec.minimum && value <= spec.maximum)
        return QString::number(value);
    const bool tooLow = fits ? value < spec.minimum : typed.startsWith(u'-');
    throw UsageError(Text::tr("%1=%2 is out of range (%3 to %4). The nearest valid value is %5.")
                         .arg(spec.name, typed, lowest, highest, tooLow ? lowest : highest));
}

} // namespace

SettingSpec SettingSpec::integer(QString name, qint64 defaultValue, qint64 minimum, qint64 maximum,
                                 QString label, QString help) {
    SettingSpec spec = describedSetting(std::move(name), Type::Integer, std::move(label), std::move(help));
    spec.defaultValue = QString::number(defaultValue);
    spec.minimum = minimum;
    spec.maximum = maximum;
    return spec;
}

SettingSpec SettingSpec::onOff(QString name, bool defaultValue, QString label, QString help) {
    SettingSpec spec = describedSetting(std::move(name), Type::Switch, std::move(label), std::move(help));
    spec.defaultValue = defaultValue ? "on" : "off";
    spec.choices = {{"on", Text::tr("On")}, {"off", Text::tr("Off")}};
    return spec;
}

SettingSpec SettingSpec::words(QString name, QString defaultValue, QString label, QString help,
                               std::function<void(const QString&)> validate) {
    SettingSpec spec = describedSetting(std::move(name), Type::Words, std::move(label), std::move(help));
    spec.defaultValue = std::move(defaultValue);
    spec.validate = std::move(validate);
    return spec;
}

SettingSpec SettingSpec::choice(QString name, std::vector<Keyword> choices, QString label, QString help) {
    SettingSpec spec = describedSetting(std::move(name), Type::Choice, std::move(label), std::move(help));
    spec.defaultValue = choices.front().key;
    spec.choices = std::move(choices);
    return spec;
}

QStringList SettingSpec::choiceKeys() const {
    QStringList keys;
    for (const Keyword& choice : choices)
        keys << choice.key;
    return keys;
}

QString SettingSpec::labelOf(const QString& value) const {
    const auto choice = std::ranges::find(choices, value, &Keyword::key);
    return choice == choices.end() ? value : choice->label;
}

QString SettingSpec::normalised(const QString& typed) const {
    QString value = typed.trimmed();
    if (type == Type::Integer)
        return normalisedInteger(*this, value);
    if (type == Type::Words) {
        validate(value);
        return value;
    }
    for (const QString& choice : choiceKeys()) {
        if (choice.compare(value, Qt::CaseInsensitive) == 0)
            return choice;
    }
    throw UsageError(
        Text::tr("%1 cannot be \"%2\". %3").arg(name, value, suggestion(value, choiceKeys()).text()));
}

Settings::Settings(const SettingSpecs& specs, const SettingValues& given) {
    QStringList names;
    for (const SettingSpec& spec : specs) {
        names << spec.name;
        m_values[spec.name] = spec.defaultValue;
    }
    for (const auto& [name, value] : given) {
        const auto spec = std::ranges::find(specs, name, &SettingSpec::name);
        if (spec == specs.end())
            throw UsageError(
                Text::tr("There is no setting \"%1\" here. %2").arg(name, suggestion(name, names).text()));
        m_values[name] = spec->normalised(value);
    }
}

} // namespace ringside
