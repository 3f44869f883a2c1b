#pragma once

#include "document/BackgroundJob.h"
#include "document/TournamentDraft.h"

#include <QMainWindow>

class QStackedWidget;

namespace ringside {

class Document;
class CorrectionMenus;
struct Example;
class PictureMenu;
class PracticeDialog;
class RunBar;
class StartPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens a tournament file, or starts the wizard with bots and folders.
    void openPaths(const QStringList& paths);
    /// Null while the start page shows.
    Document* document() const { return m_document.get(); }

signals:
    /// It is in the settings, and takes a new window.
    void languageChosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createFileMenu();
    void createOtherMenus();
    void addGameActions(QMenu* menu);
    QDockWidget* addDock(const QString& name, const QString& title, Qt::DockWidgetArea area);

    void startWizard(TournamentDraft draft);
    void startExample(const Example& example);
    void chooseFile();
    void exportTable();
    void present();
    void practise(const Rules& rules);
    PracticeDialog* practiseWithOpenRules();
    /// Those whose use depends on the game, and on whether it runs.
    void updateGameActions();
    /// `draft.path` exists, or is made first if `draft` has entrants. `onOpen` is called with the new
    /// document.
    void open(const TournamentDraft& draft, const std::function<void(Document&)>& onOpen = {});

    void showDocument(std::unique_ptr<Document> document);
    void createViews();
    void deleteViews();
    void saveCopy();
    void showStartPage();
    void closeDocument();
    void restoreDocks();
    QString docksKey() const;
    void showMatchDock();

    QStackedWidget* m_pages;
    StartPage* m_startPage;
    RunBar* m_runBar;
    QDockWidget* m_standingsDock;
    QDockWidget* m_matchDock;
    QList<QAction*> m_documentActions;
    QAction* m_replaceGame = nullptr;
    QAction* m_waitingMatches = nullptr;
    QAction* m_playLeader = nullptr;
    QAction* m_mendMatch = nullptr;
    QAction* m_environment = nullptr;
    PictureMenu* m_pictures = nullptr;
    CorrectionMenus* m_corrections = nullptr;
    QMenu* m_gradesMenu = nullptr;
    /// The class of the tab to go back to, while the views are made again.
    QString m_shownTab;
    /// Those that show the document, and must go before it.
    QWidgetList m_documentViews;
    std::unique_ptr<Document> m_document;
    BackgroundJob m_opening;
};

} // namespace ringside
