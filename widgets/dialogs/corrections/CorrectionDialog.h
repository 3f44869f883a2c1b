#pragma once

#include "core/Match.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace ringside {

class Document;

/// The frame of a small form that changes a tournament, and asks why.
class CorrectionDialog : public QDialog {
    Q_OBJECT

public:
    CorrectionDialog(const QString& title, const QString& confirmText, QWidget* parent);

    /// A choice among the bots that take part, which starts at the selected one.
    QComboBox* addBotChoice(Document& document);
    QLineEdit* addField(const QString& label, const QString& name);
    void addRow(const QString& label, QWidget* field);
    void setNote(const QString& text);
    QString reason() const;
    /// `isComplete` is asked whenever a text is edited. Call it last.
    void start(const std::function<bool()>& isComplete);

private:
    QFormLayout* m_form;
    QLabel* m_note;
    QLineEdit* m_reason;
    QPushButton* m_confirm = nullptr;
};

} // namespace ringside
