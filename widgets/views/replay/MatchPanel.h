#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace ringside {

class Document;
class ReportTable;

/// The selected match: how it ended, its replay, its log, its scores and what the bots printed.
class MatchPanel : public QWidget {
    Q_OBJECT

public:
    /// Without `withPicture`, the game's picture is expected to be shown elsewhere.
    MatchPanel(Document& document, bool withPicture, QWidget* parent = nullptr);

private:
    void showRecord();
    void showTurn();

    Document& m_document;
    QLabel* m_outcome;
    QLabel* m_forfeits;
    QComboBox* m_attempts;
    ReportTable* m_log;
    QTabWidget* m_details;
    QPlainTextEdit* m_output;
    int m_pickedTurn = -1;
};

} // namespace ringside
