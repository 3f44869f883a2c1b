#include "dialogs/EnvironmentDialog.h"
#include "dialogs/KitDialog.h"
#include "dialogs/NewBotDialog.h"
#include "dialogs/RunOptionsDialog.h"
#include "dialogs/VerifyDialog.h"
#include "dialogs/game/NewGameDialog.h"
#include "dialogs/game/ReplaceGameDialog.h"
#include "dialogs/game/WaitingMatchesDialog.h"
#include "dialogs/practice/MendedMatchDialog.h"
#include "dialogs/practice/PracticeDialog.h"
#include "dialogs/practice/PracticeMenu.h"
#include "dialogs/referee/RefereeDialog.h"
#include "document/Document.h"
#include "document/Preferences.h"
#include "games/python/PythonGame.h"
#include "views/Messages.h"
#include "views/ReportTable.h"
#include "views/Theme.h"
#include "window/ColourMenu.h"
#include "window/CorrectionMenus.h"
#include "window/LanguageMenu.h"
#include "window/MainWindow.h"
#include "window/Manual.h"
#include "window/PictureMenu.h"
#include "window/RunBar.h"
#include "window/StartPage.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>

namespace ringside {

void MainWindow::createFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(icon("new"), tr("&New Tournament…"), QKeySequence::New, m_startPage,
                    &StartPage::newRequested);
    menu->addAction(icon("open"), tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFile);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(withoutMnemonic(path), this, [this, path] { openPaths({path}); });
        recent->setEnabled(!recent->isEmpty());
    });
    QAction* again = menu->addAction(tr("New Tournament with the &Same Bots…"), this, [this] {
        startWizard(TournamentDraft::from(m_document->tournament()));
    });
    again->setObjectName("runAgain");
    QAction* newBot = menu->addAction(tr("New &Bot…"), this, [this] {
        (new NewBotDialog(m_document ? *m_document->tournament().rules().game : *rememberedDraft().game,
                          this))
            ->open();
    });
    newBot->setObjectName("newBot");
    connect(m_startPage, &StartPage::newBotRequested, newBot, &QAction::trigger);
    QAction* newGame = menu->addAction(tr("New &Game…"), this, [this] {
        auto* dialog = new NewGameDialog(this);
        connect(dialog, &NewGameDialog::tournamentWanted, this, [this](const QString& folder) {
            TournamentDraft draft;
            draft.gamePath = folder;
            startWizard(draft);
        });
        dialog->open();
    });
    newGame->setObjectName("newGame");
    connect(m_startPage, &StartPage::newGameRequested, newGame, &QAction::trigger);
    auto* practice = new PracticeMenu(this);
    menu->addMenu(practice);
    connect(practice, &PracticeMenu::loaded, this, &MainWindow::practise);
    connect(m_startPage, &StartPage::practiceRequested, this, [this, practice] {
        const QWidget* button = m_startPage->findChild<QWidget*>("startPractice");
        practice->popup(button->mapToGlobal(button->rect().center()));
    });
    m_environment =
        menu->addAction(tr("&Environment…"), this, [this] { (new EnvironmentDialog(this))->open(); });
    m_environment->setObjectName("environment");
    menu->addSeparator();
    m_documentActions << menu->addAction(tr("Save a Cop&y…"), QKeySequence::SaveAs, this,
                                         &MainWindow::saveCopy);
    m_documentActions.last()->setObjectName("saveCopy");
    QAction* exporting =
        menu->addAction(icon("export"), tr("E&xport…"), Qt::CTRL | Qt::Key_E, this, &MainWindow::exportTable);
    exporting->setObjectName("export");
    // A text field takes the first for itself.
    exporting->setShortcuts({exporting->shortcut(), Qt::CTRL | Qt::SHIFT | Qt::Key_E});
    m_runBar->addSeparator();
    m_runBar->addAction(exporting);
    m_documentActions << menu->addAction(tr("Export a &Kit for Contestants…"), this, [this] {
        auto* dialog = new KitDialog(*m_document, this);
        connect(dialog, &KitDialog::written, this, [this](const QString& folder) {
            statusBar()->showMessage(tr("Exported to %1").arg(folder), 6000);
        });
        dialog->open();
    });
    m_documentActions.last()->setObjectName("exportKit");
    menu->addMenu(m_pictures = new PictureMenu(this));
    connect(m_pictures, &PictureMenu::saved, this,
            [this](const QString& path) { statusBar()->showMessage(tr("Exported to %1").arg(path), 6000); });
    menu->addSeparator();
    QAction* closing = menu->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this, &MainWindow::showStartPage);
    closing->setObjectName("closeTournament");
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    m_documentActions << again << exporting << closing;
}

void MainWindow::addGameActions(QMenu* menu) {
    m_mendMatch = menu->addAction(tr("Play This Match with a Mended &Bot…"), this,
                                  [this] { (new MendedMatchDialog(*m_document, this))->open(); });
    m_mendMatch->setObjectName("mendMatch");
    m_playLeader = menu->addAction(tr("Play Against the &Leader…"), this, [this] {
        practiseWithOpenRules()->playAgainst(
            m_document->tournament().schedule()->standings().front().entrant);
    });
    m_playLeader->setObjectName("playLeader");
    m_replaceGame = menu->addAction(QString(), this, [this] {
        if (python::isPythonGame(*m_document->tournament().rules().game))
            (new ReplaceGameDialog(*m_document, this))->open();
        else
            (new RefereeDialog(*m_document, this))->open();
    });
    m_replaceGame->setObjectName("referee");
    m_waitingMatches = menu->addAction(tr("Matches Waiting for a &Decision…"), this,
                                       [this] { (new WaitingMatchesDialog(*m_document, this))->open(); });
    m_waitingMatches->setObjectName("waiting");
}

void MainWindow::createOtherMenus() {
    m_corrections = new CorrectionMenus(this);
    menuBar()->addMenu(m_corrections->editMenu());
    QMenu* tournament = menuBar()->addMenu(tr("&Tournament"));
    tournament->addActions(m_runBar->runActions());
    tournament->addSeparator();
    tournament->addActions(m_corrections->tournamentActions());
    tournament->addSeparator();
    m_documentActions << tournament->addAction(tr("Run Op&tions…"), this,
                                               [this] { (new RunOptionsDialog(*m_document, this))->open(); });
    m_documentActions.last()->setObjectName("machine");
    QAction* verify = tournament->addAction(tr("&Verify Results…"), this,
                                            [this] { (new VerifyDialog(*m_document, this))->open(); });
    verify->setObjectName("verify");
    m_documentActions << verify
                      << tournament->addAction(tr("Practice Match &with These Rules…"), this,
                                               &MainWindow::practiseWithOpenRules);
    addGameActions(tournament);
    menuBar()->addMenu(m_corrections->botsMenu());
    m_gradesMenu = menuBar()->addMenu(tr("&Grades"));

    QMenu* view = menuBar()->addMenu(tr("&View"));
    m_documentActions << m_standingsDock->toggleViewAction() << m_matchDock->toggleViewAction();
    view->addActions({m_standingsDock->toggleViewAction(), m_matchDock->toggleViewAction()});
    view->addSeparator();
    view->addMenu(new ColourMenu(this));
    auto* languages = new LanguageMenu(this);
    view->addMenu(languages);
    for (const QAction* language : languages->actions())
        connect(language, &QAction::triggered, this, &MainWindow::languageChosen);
    QAction* aliases = view->addAction(tr("Use &Aliases When Presenting and Exporting"), this,
                                       [](bool isOn) { QSettings().setValue("aliases", isOn); });
    aliases->setCheckable(true);
    connect(view, &QMenu::aboutToShow, aliases,
            [aliases] { aliases->setChecked(QSettings().value("aliases").toBool()); });
    QAction* fullScreen = view->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                                          [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    fullScreen->setObjectName("fullScreen");

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), Qt::Key_F1, this, [this] { (new Manual(this))->show(); })
        ->setObjectName("manual");
    help->addAction(tr("&About Ringside"), this, [this] { Messages::about(this); });
    help->addAction(tr("About &Qt"), this, &QApplication::aboutQt);
}

} // namespace ringside
