#pragma once

#include "document/Draft.h"
#include "document/Job.h"
#include "entrants/Decision.h"

#include <QTimer>
#include <QWizardPage>

class QLabel;
class QLineEdit;
class QMenu;
class QProgressBar;
class QPushButton;

namespace ringside {

class EntrantReview;

/// Gathers the entrants, and builds and checks them in the background.
class EntrantsPage : public QWizardPage {
    Q_OBJECT

public:
    explicit EntrantsPage(Draft& draft);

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
    void decide(const Decision& decision);
    bool hasEnough(const Tournament& preview) const;
    void addSources(const QStringList& sources);
    void searchNext();
    void takeFound(const std::vector<Entrant>& found);
    void removeSelected();
    void check();
    void showEntrants();

    Draft& m_draft;
    const Game* m_listedGame;
    QStringList m_addedSources;
    QLineEdit* m_path;
    QMenu* m_builtins;
    QPushButton* m_remove = nullptr;
    /// For what only Ringside's own games have.
    QWidgetList m_ownGameButtons;
    EntrantReview* m_review;
    QLabel* m_summary;
    QLabel* m_problem;
    QProgressBar* m_progress;
    QTimer m_refresh;
    Job m_search;
    Job m_check;
};

} // namespace ringside
