#pragma once

#include "core/Keywords.h"

#include <QStringList>

#include <functional>
#include <map>
#include <vector>

namespace ringside {

/// The one description of a setting. Forms, `--set`, validation and the stored file all come from it.
struct SettingSpec {
    enum class Type : std::uint8_t { Integer, Switch, Choice, Words };

    QString name;
    QString label;
    QString help;
    Type type = Type::Words;
    QString defaultValue;
    qint64 minimum = 0;
    qint64 maximum = 0;
    std::vector<Keyword> choices;
    /// For Words: throws UsageError for a value that it does not accept.
    std::function<void(const QString&)> validate;
    /// It is accepted, and changes nothing in this game. Forms leave it out.
    bool isUnused = false;

    static SettingSpec integer(QString name, qint64 defaultValue, qint64 minimum, qint64 maximum,
                               QString label, QString help);
    static SettingSpec onOff(QString name, bool defaultValue, QString label, QString help);
    static SettingSpec words(QString name, QString defaultValue, QString label, QString help,
                             std::function<void(const QString&)> validate);
    /// The first choice is the default.
    static SettingSpec choice(QString name, std::vector<Keyword> choices, QString label, QString help);

    QStringList choiceKeys() const;
    /// A valid value as people read it.
    QString labelOf(const QString& value) const;
    /// The stored spelling of `typed`. Throws UsageError, naming the nearest valid value.
    QString normalised(const QString& typed) const;
};

using SettingSpecs = std::vector<SettingSpec>;
using SettingValues = std::map<QString, QString>;

/// Valid values for a list of specs.
class Settings {
public:
    Settings() = default;
    /// Defaults, overridden by `given`. Throws UsageError for an unknown name or a bad value.
    explicit Settings(const SettingSpecs& specs, const SettingValues& given = {});

    const QString& text(const QString& name) const { return m_values.at(name); }
    int integer(const QString& name) const { return text(name).toInt(); }
    qint64 largeInteger(const QString& name) const { return text(name).toLongLong(); }
    bool isOn(const QString& name) const { return text(name) == u"on"; }
    void reset(const SettingSpec& spec) { m_values[spec.name] = spec.defaultValue; }
    const SettingValues& values() const { return m_values; }

private:
    SettingValues m_values;
};

} // namespace ringside
