#include "dialogs/NewBotDialog.h"

#include "bots/Starters.h"
#include "core/Error.h"
#include "dialogs/PathField.h"
#include "document/Preferences.h"
#include "document/TournamentDraft.h"
#include "views/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace ringside {

NewBotDialog::NewBotDialog(const Game& game, QWidget* parent)
    : QDialog(parent),
      m_game(new QComboBox),
      m_language(new QComboBox),
      m_folder(new PathField("botFolder", QFileDialog::AcceptSave, QString())),
      m_note(plainLabel(tr("The bot is named after this folder."))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Close)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Bot"));
    for (const Game* known : allGames())
        if (hasStarters(*known))
            m_game->addItem(known->title(), known->name());
    m_game->setCurrentText(game.title());
    for (const Keyword& language : starterLanguages())
        m_language->addItem(language.label, language.key);
    m_language->setObjectName("language");
    m_folder->setForFolder(true);
    m_folder->suggest(defaultTournamentFolder() + "/my_bot");
    m_note->setObjectName("botNote");
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* create = m_buttons->addButton(tr("C&reate"), QDialogButtonBox::AcceptRole);
    create->setObjectName("createBot");

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Game:"), m_game);
    form->addRow(tr("&Language:"), m_language);
    form->addRow(tr("&Folder:"), m_folder);
    form->addRow(m_note);
    form->addRow(m_buttons);
    connect(m_folder, &PathField::changed, create,
            [this, create] { create->setEnabled(!m_folder->path().isEmpty()); });
    connect(m_buttons, &QDialogButtonBox::accepted, this, &NewBotDialog::write);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void NewBotDialog::write() {
    try {
        const Game& game = findGame(m_game->currentData().toString());
        const QString file = writeStarter(m_folder->path(), game, m_language->currentData().toString());
        rememberOwnBot(game, QFileInfo(m_folder->path()).absoluteFilePath());
        showNote(*m_note,
                 tr("Created: %1\nThe bot is ready to play. Change it in your editor, and try it with File > "
                    "Practice Match.")
                     .arg(file),
                 Colours(palette()).good);
    } catch (const Error& error) {
        showNote(*m_note, error.message(), Colours(palette()).bad);
    }
}

} // namespace ringside
