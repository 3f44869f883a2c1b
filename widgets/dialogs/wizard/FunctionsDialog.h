#pragma once

#include "model/Entrant.h"

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace ringside {

/// Lists the functions of a RoShamBo file, with those that look like bots ticked.
class FunctionsDialog : public QDialog {
    Q_OBJECT

public:
    /// `entrant` is any of the file's.
    FunctionsDialog(Entrant entrant, QWidget* parent);

    std::vector<Entrant> chosen() const;
    bool wantsPreset() const;

private:
    Entrant m_entrant;
    QListWidget* m_list;
    QCheckBox* m_preset;
};

} // namespace ringside
