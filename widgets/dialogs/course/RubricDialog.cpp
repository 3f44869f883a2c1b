#include "dialogs/course/RubricDialog.h"

#include "dialogs/SettingsForm.h"
#include "document/Document.h"
#include "model/CourseSettings.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace ringside {

RubricDialog::RubricDialog(Document& document, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Grading rubric"));
    auto* form = new SettingsForm({{tr("Changes do not affect match results"), rubricSettings()}},
                                  document.tournament().rules().settings.values());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* save = buttons->button(QDialogButtonBox::Save);
    save->setObjectName("saveRubric");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(form);
    layout->addWidget(buttons);
    resize(860, sizeHint().height());
    connect(form, &SettingsForm::changed, save, [form, save] { save->setEnabled(form->isValid()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document,
            [form, &document] { document.changeRubric(form->values()); });
}

} // namespace ringside
