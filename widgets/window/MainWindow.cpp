#include "window/MainWindow.h"

#include "actions/CreateTournament.h"
#include "actions/OpenTournament.h"
#include "dialogs/ExportDialog.h"
#include "dialogs/practice/PracticeDialog.h"
#include "dialogs/wizard/TournamentWizard.h"
#include "document/Document.h"
#include "document/Examples.h"
#include "document/Preferences.h"
#include "export/MatchLog.h"
#include "games/python/PythonGame.h"
#include "views/Messages.h"
#include "views/ReportTable.h"
#include "views/Theme.h"
#include "views/replay/MatchPanel.h"
#include "window/CorrectionMenus.h"
#include "window/FocusRing.h"
#include "window/FormatPictures.h"
#include "window/PictureMenu.h"
#include "window/RunBar.h"
#include "window/RunStatus.h"
#include "window/StartPage.h"
#include "window/TournamentTabs.h"
#include "window/panels/GradesPanel.h"
#include "window/panels/StandingsPanel.h"
#include "window/presentation/Presentation.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

namespace ringside {

MainWindow::MainWindow()
    : m_pages(new QStackedWidget),
      m_startPage(new StartPage),
      m_runBar(new RunBar),
      m_standingsDock(addDock("standingsDock", tr("Standings"), Qt::RightDockWidgetArea)),
      m_matchDock(addDock("matchDock", tr("Match"), Qt::BottomDockWidgetArea)) {
    setWindowIcon(icon("ringside"));
    setAcceptDrops(true);
    new FocusRing(this);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_pages);
    m_pages->addWidget(m_startPage);
    // Or its height would be asked for behind a tournament too.
    m_startPage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addToolBar(m_runBar);
    createFileMenu();
    createOtherMenus();

    connect(m_startPage, &StartPage::newRequested, this, [this] { startWizard(rememberedDraft()); });
    connect(m_startPage, &StartPage::openRequested, this, &MainWindow::chooseFile);
    connect(m_startPage, &StartPage::fileChosen, this, [this](const QString& path) { openPaths({path}); });
    connect(m_runBar, &RunBar::presentationWanted, this, &MainWindow::present);
    connect(m_startPage, &StartPage::exampleChosen, this, &MainWindow::startExample);
    connect(&m_opening, &BackgroundJob::failed, this,
            [this](const JobError& problem) { Messages::show(this, problem); });

    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize roomy(1500, 920);
        resize(roomy.boundedTo(screen()->availableSize() * 0.9));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
    showStartPage();
}

MainWindow::~MainWindow() {
    closeDocument();
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->toggleViewAction()->setText(title);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::openPaths(const QStringList& paths) {
    TournamentDraft draft = rememberedDraft();
    const QFileInfo first(paths.value(0));
    if (paths.size() == 1 &&
        (first.suffix() == u"ringside" || !first.exists() || isTournamentFile(paths.first()))) {
        draft.path = first.absoluteFilePath();
        open(draft);
    } else if (!paths.isEmpty()) {
        draft.sources = paths;
        startWizard(std::move(draft));
    }
}

void MainWindow::startWizard(TournamentDraft draft) {
    auto* wizard = new TournamentWizard(std::move(draft), this);
    wizard->setAttribute(Qt::WA_DeleteOnClose);
    connect(wizard, &QDialog::accepted, this, [this, wizard] {
        TournamentDraft created = wizard->draft();
        rememberDraft(created);
        created.entrants.clear();
        open(created, &Document::prepare);
    });
    wizard->open();
}

void MainWindow::startExample(const Example& example) {
    m_opening.start([this, example](const BackgroundJob::Context& context) {
        context.post([this, draft = example.draft(context.stop)] {
            open(draft, [this](Document& document) {
                m_runBar->slowDownForWatching();
                document.run();
            });
        });
    });
}

void MainWindow::chooseFile() {
    auto* dialog = new QFileDialog(this, tr("Open a Tournament"), QFileInfo(recentFiles().value(0)).path(),
                                   tr("Ringside tournaments (*.ringside);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        TournamentDraft existing;
        existing.path = path;
        open(existing);
    });
    dialog->open();
}

void MainWindow::exportTable() {
    auto* dialog = new ExportDialog(m_document->path(), !m_document->tournament().rules().isContest(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        statusBar()->showMessage(tr("Exported to %1").arg(dialog->outputPath()), 6000);
    });
    dialog->open();
}

PracticeDialog* MainWindow::practiseWithOpenRules() {
    auto* dialog = new PracticeDialog(m_document->tournament().rules(), m_document->tournament().entrants(),
                                      m_document->isolation(), this);
    dialog->open();
    return dialog;
}

void MainWindow::practise(const Rules& rules) {
    (new PracticeDialog(rules, {}, Isolation::Bubblewrap, this))->open();
}

void MainWindow::updateGameActions() {
    const Game* game = m_document ? m_document->tournament().rules().game.get() : nullptr;
    const bool isIdle = !m_document || m_document->state() == Document::State::Idle;
    m_replaceGame->setVisible(game && game->program());
    m_replaceGame->setText(game && python::isPythonGame(*game) ? tr("Replace the &Game…")
                                                               : tr("Replace the Re&feree…"));
    m_replaceGame->setEnabled(isIdle);
    m_waitingMatches->setVisible(game && !m_document->tournament().waitingMatches().empty());
    m_playLeader->setEnabled(game && game->takesPeople() && !m_document->tournament().results().empty());
    m_mendMatch->setEnabled(game && m_document->selection().record() &&
                            !m_document->selection().record()->playthroughs.empty());
    m_environment->setEnabled(isIdle);
    m_gradesMenu->menuAction()->setVisible(m_document && showsGrades(m_document->tournament()));
}

void MainWindow::present() {
    delete findChild<Presentation*>();
    auto* presentation = new Presentation(*m_document, this);
    presentation->fillScreen(*screen());
}

void MainWindow::open(const TournamentDraft& draft, const std::function<void(Document&)>& onOpen) {
    m_opening.start([this, draft, onOpen](const BackgroundJob::Context& context) {
        if (!draft.entrants.empty())
            createTournament(draft.path, draft.rules(), draft.entrants, draft.imports);
        const auto tournament = std::make_shared<Tournament>(openTournament(draft.path));
        context.post([this, path = draft.path, isolation = draft.isolation, tournament, onOpen] {
            showDocument(std::make_unique<Document>(path, std::move(*tournament)));
            m_document->setIsolation(isolation);
            if (onOpen)
                onOpen(*m_document);
        });
    });
}

void MainWindow::showDocument(std::unique_ptr<Document> document) {
    closeDocument();
    m_document = std::move(document);
    addRecentFile(m_document->path());
    setWindowTitle(tr("%1 – Ringside").arg(QFileInfo(m_document->path()).completeBaseName()));

    m_shownTab.clear();
    createViews();
    m_runBar->setDocument(m_document.get());
    m_pictures->setDocument(m_document.get());
    m_corrections->setDocument(m_document.get());
    connect(m_document.get(), &Document::aboutToRestructure, this, &MainWindow::deleteViews);
    connect(m_document.get(), &Document::restructured, this, [this] {
        createViews();
        m_runBar->showFormat();
        showMatchDock();
    });
    for (QAction* action : std::as_const(m_documentActions))
        action->setEnabled(true);

    updateGameActions();
    connect(m_document.get(), &Document::stateChanged, this, &MainWindow::updateGameActions);
    connect(m_document.get(), &Document::changed, this, &MainWindow::updateGameActions);
    connect(&m_document->selection(), &Selection::recordChanged, this, &MainWindow::updateGameActions);
    connect(m_document.get(), &Document::matchesWaiting, m_waitingMatches, &QAction::trigger);
    connect(m_document.get(), &Document::noted, this,
            [this](const QString& text) { Messages::inform(this, text); });
    restoreDocks();
    m_runBar->show();
    statusBar()->show();
    showMatchDock();
    connect(&m_document->selection(), &Selection::recordChanged, this, &MainWindow::showMatchDock);
    connect(&m_document->person(), &WindowHumanInput::promptChanged, this, &MainWindow::showMatchDock);
    connect(m_document.get(), &Document::failed, this, [this](const JobError& problem) {
        Messages::show(this, problem, [this] {
            m_document->setIsolation(Isolation::None);
            m_document->retry();
        });
    });
}

void MainWindow::createViews() {
    auto* tabs = new TournamentTabs(*m_document);
    m_documentViews << tabs;
    connect(m_runBar, &RunBar::reviewWanted, tabs, &TournamentTabs::reviewWarnings);
    m_pages->setCurrentIndex(m_pages->addWidget(tabs));
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->widget(tab)->metaObject()->className() == m_shownTab)
            tabs->setCurrentIndex(tab);
    }
    m_gradesMenu->addActions(tabs->findChild<GradesPanel*>()->actions());
    m_standingsDock->setWidget(m_documentViews.emplace_back(new StandingsPanel(*m_document)));
    if (!showsMatchOnStage(m_document->tournament()))
        m_matchDock->setWidget(
            m_documentViews.emplace_back(new MatchPanel(*m_document, MatchPanel::Shape::Strip)));
    // A widget that is added under a message stays hidden.
    statusBar()->clearMessage();
    statusBar()->addWidget(m_documentViews.emplace_back(new RunStatus(*m_document)), 1);
    // Now, or it would appear later on top of a message.
    m_documentViews.last()->show();
    // A toolbar's would be skipped.
    for (QToolButton* button : findChildren<QToolButton*>()) {
        if (qobject_cast<QToolBar*>(button->parent()))
            button->setFocusPolicy(Qt::TabFocus);
    }
}

void MainWindow::deleteViews() {
    m_shownTab = findChild<TournamentTabs*>()->currentWidget()->metaObject()->className();
    delete findChild<Presentation*>();
    qDeleteAll(std::exchange(m_documentViews, {}));
}

void MainWindow::saveCopy() {
    const QFileInfo own(m_document->path());
    auto* dialog =
        new QFileDialog(this, tr("Save a Copy"), unusedTournamentPath(own.path(), own.completeBaseName()),
                        tr("Ringside tournaments (*.ringside)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("ringside");
    // A tournament is never replaced.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    connect(dialog, &QFileDialog::fileSelected, this, [this, path = own.filePath()](const QString& copy) {
        m_opening.start([this, path, copy](const BackgroundJob::Context& context) {
            ringside::saveCopy(path, copy);
            context.post(
                [this, copy] { statusBar()->showMessage(tr("Saved a copy as %1").arg(copy), 6000); });
        });
    });
    dialog->open();
}

void MainWindow::restoreDocks() {
    const Tournament& tournament = m_document->tournament();
    // One table has no standings until a match ends, and can use the room.
    const bool isOneMatch = tournament.rules().format->seatsEveryoneTogether();
    if (!restoreState(QSettings().value(docksKey()).toByteArray())) {
        resizeDocks({m_matchDock}, {2 * height() / 5}, Qt::Vertical);
        m_standingsDock->show();
        resizeDocks({m_standingsDock}, {(isOneMatch ? 46 : 60) * fontMetrics().averageCharWidth()},
                    Qt::Horizontal);
    }
    if (!isOneMatch)
        return;
    m_standingsDock->setVisible(!tournament.results().empty());
    connect(m_document.get(), &Document::changed, this,
            [this, hadResults = !tournament.results().empty()]() mutable {
                if (!m_document->tournament().results().empty() && !std::exchange(hadResults, true))
                    m_standingsDock->show();
            });
}

QString MainWindow::docksKey() const {
    return "docks/" + m_document->tournament().rules().format->name();
}

// The picture has the room until there is a match to show.
void MainWindow::showMatchDock() {
    const Selection& selection = m_document->selection();
    const Slot* slot = selection.record() ? &selection.record()->result.slot : nullptr;
    if (selection.showsLive())
        slot = &selection.live()->slot();
    m_matchDock->setWindowTitle(slot ? matchTitle(m_document->tournament(), *slot) : tr("Match"));
    m_matchDock->setVisible(slot && m_matchDock->widget());
    m_matchDock->toggleViewAction()->setEnabled(m_matchDock->widget() != nullptr);
}

void MainWindow::showStartPage() {
    closeDocument();
    setWindowTitle(tr("Ringside"));
    m_startPage->setRecentFiles(recentFiles());
    updateGameActions();
    for (QWidget* part : QWidgetList{m_runBar, m_standingsDock, m_matchDock, statusBar()})
        part->hide();
    for (QAction* action : std::as_const(m_documentActions))
        action->setEnabled(false);
}

void MainWindow::closeDocument() {
    if (!m_document)
        return;
    QSettings().setValue(docksKey(), saveState());
    m_runBar->setDocument(nullptr);
    m_pictures->setDocument(nullptr);
    m_corrections->setDocument(nullptr);
    deleteViews();
    m_document.reset();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    showStartPage();
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPaths(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    openPaths(droppedPaths(*event->mimeData()));
}

} // namespace ringside
