#pragma once

#include "model/Rules.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace ringside {

/// A form made from the settings' own descriptions, which checks each value as it is typed.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm(const std::vector<SettingGroup>& groups, const SettingValues& initial,
                 QWidget* parent = nullptr);

    bool isValid() const { return m_invalid.isEmpty(); }
    /// The last valid value of each setting.
    const SettingValues& values() const { return m_values; }

signals:
    void changed();

private:
    void addRow(QFormLayout& form, const SettingSpec& spec, const QString& value);
    void take(const SettingSpec& spec, const QString& typed, QLabel& note);

    SettingValues m_values;
    QStringList m_invalid;
};

} // namespace ringside
