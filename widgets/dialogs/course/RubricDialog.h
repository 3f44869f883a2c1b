#pragma once

#include <QDialog>

class QLabel;

namespace ringside {

class Document;
class GradeHistogram;
class SettingsForm;

/// Edits the rubric, and shows what it would make of the class.
class RubricDialog : public QDialog {
    Q_OBJECT

public:
    RubricDialog(Document& document, QWidget* parent);

private:
    void showOutcome();

    Document& m_document;
    SettingsForm* m_form;
    GradeHistogram* m_histogram;
    QLabel* m_outcome;
    QPushButton* m_save = nullptr;
};

} // namespace ringside
