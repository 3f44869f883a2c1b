#pragma once

#include "core/Settings.h"

#include <QWidget>

namespace ringside {

class PathField;
class SettingsForm;

/// The settings that say how a referee is run.
class RefereeForm : public QWidget {
    Q_OBJECT

public:
    /// Without `withSeats`, their number cannot be changed.
    RefereeForm(const SettingValues& initial, bool withSeats, QWidget* parent = nullptr);

    bool isValid() const;
    SettingValues values() const;

signals:
    void changed();

private:
    PathField* m_folder;
    SettingsForm* m_rest = nullptr;
};

} // namespace ringside
