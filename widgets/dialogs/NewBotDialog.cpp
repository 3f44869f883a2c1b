#include "dialogs/NewBotDialog.h"

#include "bots/Starters.h"
#include "core/Error.h"
#include "dialogs/PathField.h"
#include "document/Preferences.h"
#include "document/TournamentDraft.h"
#include "games/python/ShippedGames.h"
#include "run/LoadGame.h"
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
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Close)),
      m_given(game.shared_from_this()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Bot"));
    for (const Game* known : allGames())
        if (hasStarters(*known))
            m_game->addItem(known->title(), known->name());
    for (const python::ShippedGame& shipped : python::shippedGames())
        m_game->addItem(shipped.title.text(), shipped.name);
    if (hasStarters(game) && m_game->findData(game.name()) < 0)
        m_game->addItem(game.title(), game.name());
    m_game->setObjectName("game");
    // A Python game has one starter.
    connect(m_game, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_language->setEnabled(index < std::ssize(gamesWithBuiltins())); });
    m_game->setCurrentIndex(std::max(m_game->findData(game.name()), 0));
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
    connect(m_buttons, &QDialogButtonBox::accepted, this, &NewBotDialog::loadAndWrite);
    connect(&m_loading, &BackgroundJob::failed, this,
            [this](const JobError& problem) { showNote(*m_note, problem.message, Colours(palette()).bad); });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void NewBotDialog::loadAndWrite() {
    const QString name = m_game->currentData().toString();
    if (name == m_given->name() || !python::findShippedGame(name)) {
        write(name == m_given->name() ? *m_given : findGame(name));
        return;
    }
    m_loading.start([this, name](const BackgroundJob::Context& context) {
        context.post([this, game = loadGame(name, Isolation::Bubblewrap, context.stop)] { write(*game); });
    });
}

void NewBotDialog::write(const Game& game) {
    try {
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
