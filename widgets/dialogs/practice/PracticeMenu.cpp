#include "dialogs/practice/PracticeMenu.h"

#include "games/python/ShippedGames.h"
#include "run/LoadGame.h"
#include "views/Messages.h"

#include <QFileDialog>

namespace ringside {

PracticeMenu::PracticeMenu(QWidget* parent) : QMenu(tr("Practice &Match"), parent) {
    const auto addGame = [this](const QString& name, const QString& title) {
        addAction(title, this, [this, name] { load(name); })->setObjectName("practise-" + name);
    };
    for (const Game* game : gamesWithBuiltins())
        addGame(game->name(), game->title());
    for (const python::ShippedGame& game : python::shippedGames())
        addGame(game.name, game.title.text());
    addSeparator();
    addAction(tr("From a &Kit, or Your Own Game…"), this, [this, parent] {
        auto* dialog = new QFileDialog(parent, tr("Choose rules.json or a Python Game"), {},
                                       tr("Rules and games (*.json *.py);;All files (*)"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, this, &PracticeMenu::load);
        dialog->open();
    })->setObjectName("practiseKit");
    connect(&m_loading, &BackgroundJob::failed, parent,
            [parent](const JobError& problem) { Messages::show(parent, problem); });
}

void PracticeMenu::load(const QString& source) {
    m_loading.start([this, source](const BackgroundJob::Context& context) {
        const std::shared_ptr<const Game> game = source.endsWith(".json", Qt::CaseInsensitive)
                                                     ? nullptr
                                                     : loadGame(source, Isolation::Bubblewrap, context.stop);
        context.post([this, rules = game ? Rules(*game, *formatsFor(*game).front(), {}, 0)
                                         : loadRules(source, Isolation::Bubblewrap, context.stop)] {
            emit loaded(rules);
        });
    });
}

} // namespace ringside
