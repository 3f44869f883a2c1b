#pragma once

#include "actions/ChangeRules.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace ringside {

class Document;
class SettingsForm;

/// Shows an open tournament's rules, and changes them.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(Document& document, QWidget* parent);

private:
    void showForm();
    void showState();
    RulesRequest request() const;

    Document& m_document;
    /// Those that the form started with.
    SettingValues m_shown;
    QComboBox* m_format;
    QLineEdit* m_seed;
    QScrollArea* m_scroller;
    SettingsForm* m_form = nullptr;
    QLabel* m_note;
    QPushButton* m_save = nullptr;
};

} // namespace ringside
