#pragma once

#include "document/Job.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QCheckBox;

namespace ringside {

class PathField;

/// Writes one of a tournament's tables as CSV.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QString tournamentPath, QWidget* parent);

    QString outputPath() const;

private:
    void suggestPath();

    void showOverwriting();
    void write();

    QString m_tournamentPath;
    QComboBox* m_table;
    QComboBox* m_style;
    QCheckBox* m_aliases;
    PathField* m_path;
    QLabel* m_note;
    QDialogButtonBox* m_buttons;
    Job m_writing;
};

} // namespace ringside
