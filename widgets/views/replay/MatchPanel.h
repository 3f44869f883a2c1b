#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace ringside {

class Document;
class ReportTable;

/// The selected or live match: how it ended, its picture, its log, its scores and what the bots printed.
class MatchPanel : public QWidget {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Strip, ///< Everything side by side, for a dock.
        Stage, ///< A large picture, with the rest beside it.
    };

    MatchPanel(Document& document, Shape shape, QWidget* parent = nullptr);

private:
    void arrange(Shape shape);
    void showRecord();
    QString headline() const;
    void showTurn();

    Document& m_document;
    Shape m_shape;
    QLabel* m_outcome;
    QLabel* m_forfeits;
    QComboBox* m_playthroughs;
    QPushButton* m_toLive;
    ReportTable* m_log;
    QTabWidget* m_details;
    QPlainTextEdit* m_output;
    QPlainTextEdit* m_turnNotes;
    QLabel* m_rules;
    bool m_hasChosenTab = false;
    int m_pickedTurn = -1;
};

} // namespace ringside
