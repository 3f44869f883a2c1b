#pragma once

#include <QDialog>

namespace ringside {

/// Chooses the environments that bots and games see on this computer. When it is accepted, they are in use.
class EnvironmentDialog : public QDialog {
    Q_OBJECT

public:
    explicit EnvironmentDialog(QWidget* parent);

    /// Uses those that were last chosen here. Throws UsageError if one has gone.
    static void restore();
};

} // namespace ringside
