#include "dialogs/game/ReplaceGameDialog.h"

#include "dialogs/PathField.h"
#include "document/Document.h"
#include "games/python/PythonGame.h"
#include "views/Theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace ringside {

ReplaceGameDialog::ReplaceGameDialog(Document& document, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Replace the Game"));
    auto* path = new PathField("gamePath", QFileDialog::AcceptOpen, tr("Python files (*.py)"));
    path->suggest(python::originOf(*document.tournament().rules().game));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* replace = buttons->addButton(tr("&Replace"), QDialogButtonBox::AcceptRole);
    replace->setObjectName("replaceGame");
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(
        plainLabel(tr("The game's files are loaded again. Matches already played keep their results.")));
    form->addRow(tr("Game &file:"), path);
    form->addRow(buttons);

    connect(path, &PathField::changed, replace,
            [path, replace] { replace->setEnabled(!path->path().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document,
            [path, &document] { document.replaceGame({}, path->path()); });
}

} // namespace ringside
