#pragma once

#include "document/BackgroundJob.h"
#include "document/Replay.h"

#include <QTimer>
#include <QWizardPage>

class QLabel;
class QPlainTextEdit;
class QVBoxLayout;

namespace ringside {

class Game;
class PathField;
struct TournamentDraft;

/// Loads a Python game, and shows its rules beside a test match of its own bots.
class PythonGamePage : public QWizardPage {
    Q_OBJECT

public:
    explicit PythonGamePage(TournamentDraft& draft);

    void initializePage() override;
    void cleanupPage() override { m_loading.cancel(); }
    bool isComplete() const override { return m_isLoaded; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void forgetGame();
    void load();
    void takeGame(const Game& game);
    void playTestMatch();

    TournamentDraft& m_draft;
    QWidget* m_source;
    PathField* m_path;
    QLabel* m_title;
    QPlainTextEdit* m_report;
    QLabel* m_outcome;
    QVBoxLayout* m_stage;
    QWidget* m_replayBar = nullptr;
    bool m_isLoaded = false;
    QTimer m_typing;
    Replay m_replay;
    BackgroundJob m_loading;
};

} // namespace ringside
