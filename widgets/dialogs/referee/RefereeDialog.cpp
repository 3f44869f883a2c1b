#include "dialogs/referee/RefereeDialog.h"

#include "dialogs/referee/RefereeForm.h"
#include "document/Document.h"
#include "views/Theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace ringside {

RefereeDialog::RefereeDialog(Document& document, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Replace the Referee"));
    auto* form = new RefereeForm(document.tournament().rules().settings.values(), false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* replace = buttons->addButton(tr("&Replace"), QDialogButtonBox::AcceptRole);
    replace->setObjectName("replaceReferee");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("The referee's files are loaded again. Matches already played keep their results.")));
    layout->addWidget(form);
    layout->addWidget(buttons);
    resize(960, sizeHint().height());
    connect(form, &RefereeForm::changed, replace, [form, replace] { replace->setEnabled(form->isValid()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document, [form, &document] { document.replaceGame(form->values()); });
}

} // namespace ringside
