#pragma once

#include "course/Grades.h"

#include <QObject>

class QAction;
class QMainWindow;
class QMenu;
class QMessageBox;

namespace ringside {

class Document;
class GradesWouldChange;

/// The Edit and Bots menus, and the questions that their changes raise.
class CorrectionMenus : public QObject {
    Q_OBJECT

public:
    explicit CorrectionMenus(QMainWindow* window);

    /// Null while no tournament is open.
    void setDocument(Document* document);
    QMenu* editMenu() const { return m_edit; }
    QMenu* botsMenu() const { return m_bots; }
    /// For the Tournament menu.
    QList<QAction*> tournamentActions() const { return {m_playMore, m_cancelRounds, m_rules}; }

private:
    void createEditMenu();
    void createBotsMenu();
    void showState();
    void askAboutGrades(const GradesWouldChange& changes);
    void askAboutReplay(const QString& explanation);
    void reportReplay();
    QMessageBox* ask(const QString& title, const QString& text, const QString& confirmText);

    QMainWindow* m_window;
    Document* m_document = nullptr;
    QMenu* m_edit;
    QMenu* m_bots;
    QMenu* m_add = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_withdraw = nullptr;
    QAction* m_studentNames = nullptr;
    QAction* m_playMore;
    QAction* m_cancelRounds;
    QAction* m_rules;
    /// Those that change the file, and so wait for a run to stop.
    QList<QAction*> m_changes;
    QList<QAction*> m_forClasses;
    /// While voided matches are played again.
    std::vector<Grade> m_gradesBeforeReplay;
    int m_actionBeforeReplay = 0;
};

} // namespace ringside
