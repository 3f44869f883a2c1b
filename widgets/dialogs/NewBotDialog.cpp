#include "dialogs/NewBotDialog.h"

#include "core/Error.h"
#include "document/Draft.h"
#include "entrants/Starters.h"
#include "views/Look.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ringside {

NewBotDialog::NewBotDialog(const Game& game, QWidget* parent)
    : QDialog(parent),
      m_game(new QComboBox),
      m_language(new QComboBox),
      m_folder(new QLineEdit(defaultTournamentFolder() + "/my_bot")),
      m_note(plainLabel(tr("The folder's name becomes the bot's."))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Close)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Bot"));
    for (const Game* known : ownGames())
        m_game->addItem(known->title(), known->name());
    m_game->setCurrentText(game.title());
    for (const Term& language : starterLanguages())
        m_language->addItem(language.label, language.key);
    m_language->setObjectName("language");
    m_folder->setObjectName("botFolder");
    m_folder->setMinimumWidth(64 * fontMetrics().averageCharWidth());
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
    connect(m_folder, &QLineEdit::textChanged, create,
            [create](const QString& text) { create->setEnabled(!text.trimmed().isEmpty()); });
    connect(m_buttons, &QDialogButtonBox::accepted, this, &NewBotDialog::write);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void NewBotDialog::write() {
    try {
        const QString file =
            writeStarter(expandedPath(m_folder->text()), findGame(m_game->currentData().toString()),
                         m_language->currentData().toString());
        showNote(
            *m_note,
            tr("Written: %1\nIt plays as it is. Open it in your editor, and add its folder to a tournament.")
                .arg(file),
            Colours(palette()).good);
    } catch (const Error& error) {
        showNote(*m_note, error.message(), Colours(palette()).bad);
    }
}

} // namespace ringside
