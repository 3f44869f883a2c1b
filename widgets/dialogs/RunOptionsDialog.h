#pragma once

#include <QDialog>

namespace ringside {

class Document;

/// Where a tournament's matches are played: here, or on a Slurm cluster.
class RunOptionsDialog : public QDialog {
    Q_OBJECT

public:
    RunOptionsDialog(Document& document, QWidget* parent);
};

} // namespace ringside
