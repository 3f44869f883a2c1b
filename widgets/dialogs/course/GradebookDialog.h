#pragma once

#include "document/BackgroundJob.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace ringside {

class Gradebook;
class PathField;

/// Fills one column of the instructor's gradebook, into a copy, after showing who matches.
class GradebookDialog : public QDialog {
    Q_OBJECT
public:
    GradebookDialog(QString tournamentPath, QWidget* parent);

private:
    void readGradebook();
    void showPreview();
    void showState();
    void write();

    QString m_tournamentPath;
    PathField* m_theirs;
    QComboBox* m_column;
    PathField* m_output;
    QLineEdit* m_fullMarks;
    QPlainTextEdit* m_report;
    QPushButton* m_write = nullptr;
    std::shared_ptr<const Gradebook> m_gradebook;
    bool m_fits = false;
    BackgroundJob m_work;
};

} // namespace ringside
