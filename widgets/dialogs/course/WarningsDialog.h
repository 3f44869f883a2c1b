#pragma once

#include <QDialog>

namespace ringside {

/// Lists the warnings that are still to be settled before a graded run. Accepted means "run anyway".
class WarningsDialog : public QDialog {
    Q_OBJECT
public:
    WarningsDialog(const QStringList& warnings, QWidget* parent);

signals:
    void reviewWanted();
};

} // namespace ringside
