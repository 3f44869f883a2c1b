#pragma once

#include "course/EntrantDecision.h"
#include "dialogs/wizard/KeptDecisions.h"
#include "document/BackgroundJob.h"
#include "document/TournamentDraft.h"
#include "intake/Intake.h"

#include <QSet>
#include <QTimer>
#include <QWizardPage>

class QLabel;
class QLineEdit;
class QMenu;
class QProgressBar;
class QPushButton;

namespace ringside {

class EntrantReview;
class EntryField;

/// Gathers the entrants, and builds and checks them in the background.
class EntrantsPage : public QWizardPage {
    Q_OBJECT

public:
    explicit EntrantsPage(TournamentDraft& draft);

    void initializePage() override;
    bool isComplete() const override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* createButtons();
    void browse(bool forFolder);
    void addTypedPath();
    void addVoter();
    void addChosen(const QStringList& paths);
    void decide(const EntrantDecision& decision);
    bool hasEnough(const Tournament& preview) const;
    void addSources(const QStringList& sources);
    void searchNext();
    void searchAgain(const QString& entry);
    void takeIntake(const QString& source, const Intake& intake);
    void takeFound(const std::vector<Entrant>& found);
    void offerAsGuests();
    void removeSelected();
    void check();
    void showEntrants();

    TournamentDraft& m_draft;
    QString m_listedGame;
    QStringList m_addedSources;
    QString m_searching;
    /// The folders and archives that were added here, and their students' keys: `entry` decides what they
    /// hold.
    QStringList m_classSources;
    QSet<QString> m_classStudents;
    /// The places of those, by their imports' names, until the user has been asked whether they are guests.
    std::map<QString, QString> m_unaskedSources;
    std::vector<Import> m_earlierImports;
    KeptDecisions m_decisions;
    QLineEdit* m_path;
    EntryField* m_entry;
    QMenu* m_builtins;
    QPushButton* m_remove = nullptr;
    QPushButton* m_addBuiltin = nullptr;
    QPushButton* m_addVoter = nullptr;
    EntrantReview* m_review;
    QLabel* m_summary;
    QLabel* m_problem;
    QProgressBar* m_progress;
    QTimer m_refresh;
    BackgroundJob m_search;
    BackgroundJob m_check;
};

} // namespace ringside
