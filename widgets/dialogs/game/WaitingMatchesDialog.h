#pragma once

#include "core/Match.h"

#include <QDialog>

class QComboBox;
class QListWidget;
class QPlainTextEdit;

namespace ringside {

class Document;

/// Shows the matches in which the game has failed, and lets the organiser rule a forfeit or replace the game.
class WaitingMatchesDialog : public QDialog {
    Q_OBJECT

public:
    WaitingMatchesDialog(Document& document, QWidget* parent);

private:
    void showMatches();
    void showFailure();

    Document& m_document;
    std::vector<MatchRecord> m_shown;
    QListWidget* m_matches;
    QPlainTextEdit* m_failure;
    QComboBox* m_bots;
};

} // namespace ringside
