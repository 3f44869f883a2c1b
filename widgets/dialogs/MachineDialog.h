#pragma once

#include <QDialog>

namespace ringside {

class Document;

/// Where a tournament's matches are played: here, or on a Slurm cluster.
class MachineDialog : public QDialog {
    Q_OBJECT

public:
    MachineDialog(Document& document, QWidget* parent);
};

} // namespace ringside
