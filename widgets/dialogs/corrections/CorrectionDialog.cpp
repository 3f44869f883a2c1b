#include "dialogs/corrections/CorrectionDialog.h"

#include "document/Document.h"
#include "model/Fillers.h"
#include "views/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ringside {

CorrectionDialog::CorrectionDialog(const QString& title, const QString& confirmText, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_note(plainLabel()), m_reason(new QLineEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(84 * fontMetrics().averageCharWidth());
    m_note->setObjectName("correctionNote");
    m_note->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_note->setAlignment(Qt::AlignTop);
    m_reason->setObjectName("reason");
    m_reason->setPlaceholderText(tr("Saved in the history"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_confirm = buttons->addButton(confirmText, QDialogButtonBox::AcceptRole);
    m_confirm->setObjectName("confirmCorrection");
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_note, 1);
    layout->addWidget(buttons);
    m_confirm->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QComboBox* CorrectionDialog::addBotChoice(Document& document) {
    auto* choice = new QComboBox;
    choice->setObjectName("bot");
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (EntrantId id = 0; const Entrant& entrant : document.tournament().entrants()) {
        const QString students = entrant.submission.joined(&Student::name);
        if (!entrant.isSuperseded() && entrant.absence != Absence::Disqualified && !isFiller(entrant))
            choice->addItem(students.isEmpty() || students == entrant.name
                                ? entrant.name
                                : entrant.name + " (" + students + u')',
                            id);
        ++id;
    }
    choice->model()->sort(0);
    choice->setPlaceholderText(tr("Choose a bot"));
    choice->setCurrentIndex(choice->findData(document.selection().subject().entrant.value_or(-1)));
    addRow(tr("&Bot:"), choice);
    return choice;
}

QLineEdit* CorrectionDialog::addField(const QString& label, const QString& name) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    addRow(label, field);
    return field;
}

void CorrectionDialog::addRow(const QString& label, QWidget* field) {
    m_form->addRow(label, field);
}

void CorrectionDialog::setNote(const QString& text) {
    m_note->setText(text);
}

QString CorrectionDialog::reason() const {
    return m_reason->text().trimmed();
}

void CorrectionDialog::start(const std::function<bool()>& isComplete) {
    addRow(tr("Re&ason:"), m_reason);
    QWidget* previous = nullptr;
    for (int row = 0; row < m_form->rowCount(); ++row) {
        QWidget* field = m_form->itemAt(row, QFormLayout::FieldRole)->widget();
        // Typing in a list that has its bot already would choose another.
        const auto* choice = qobject_cast<QComboBox*>(field);
        if (!focusWidget() && (!choice || (choice->currentIndex() < 0 && choice->count() > 0)))
            field->setFocus();
        if (previous)
            setTabOrder(previous, field);
        previous = field;
    }
    const auto update = [this, isComplete] { m_confirm->setEnabled(isComplete()); };
    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, this, update);
    for (const QComboBox* choice : findChildren<QComboBox*>())
        connect(choice, &QComboBox::currentIndexChanged, this, update);
    update();
    open();
}

} // namespace ringside
