#include "dialogs/course/WarningsDialog.h"

#include "views/Theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace ringside {

WarningsDialog::WarningsDialog(const QStringList& warnings, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Unreviewed Warnings"));
    auto* list = new QPlainTextEdit(warnings.join("\n\n"));
    list->setObjectName("warnings");
    list->setAccessibleName(windowTitle());
    list->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* review = buttons->addButton(tr("Re&view Warnings"), QDialogButtonBox::RejectRole);
    review->setObjectName("reviewWarnings");
    buttons->addButton(tr("Run &Anyway"), QDialogButtonBox::AcceptRole)->setObjectName("runAnyway");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("A bot with a warning plays and is graded as usual, unless you reject "
                                    "it. You cannot reject it after the tournament starts.")));
    layout->addWidget(list);
    layout->addWidget(buttons);
    review->setDefault(true);
    resize(720, 420);
    connect(review, &QPushButton::clicked, this, &WarningsDialog::reviewWanted);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace ringside
