#include "dialogs/game/NewGameDialog.h"

#include "bots/Starters.h"
#include "core/Error.h"
#include "dialogs/PathField.h"
#include "document/TournamentDraft.h"
#include "views/Theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace ringside {

NewGameDialog::NewGameDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Game"));
    auto* folder = new PathField("gameFolder", QFileDialog::AcceptSave, QString());
    folder->setForFolder(true);
    folder->suggest(defaultTournamentFolder() + "/my_game");
    QLabel* note = plainLabel(tr(
        "Creates tic-tac-toe in Python, with a baseline and a starter bot. Change it into your own game."));
    note->setObjectName("gameNote");
    note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* create = buttons->addButton(tr("C&reate"), QDialogButtonBox::AcceptRole);
    QPushButton* use = buttons->addButton(tr("&Try It…"), QDialogButtonBox::ActionRole);
    create->setObjectName("createGame");
    use->setObjectName("tryGame");
    use->setEnabled(false);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Folder:"), folder);
    form->addRow(note);
    form->addRow(buttons);

    connect(folder, &PathField::changed, this, [=] {
        create->setEnabled(!folder->path().isEmpty());
        use->setEnabled(false);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
        try {
            showNote(*note,
                     tr("Created: %1\nThe game is ready to play. Change it in your editor; the manual "
                        "explains how.")
                         .arg(writeStarterGame(folder->path())),
                     Colours(palette()).good);
            use->setEnabled(true);
        } catch (const Error& error) {
            showNote(*note, error.message(), Colours(palette()).bad);
        }
    });
    connect(use, &QPushButton::clicked, this, [this, folder] {
        accept();
        emit tournamentWanted(QFileInfo(folder->path()).absoluteFilePath());
    });
}

} // namespace ringside
