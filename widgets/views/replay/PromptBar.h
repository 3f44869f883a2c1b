#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace ringside {

class ChoiceButtons;
class Document;

/// Asks the person at the window for a move, in any game. It shows only while they have a seat.
class PromptBar : public QFrame {
    Q_OBJECT

public:
    explicit PromptBar(Document& document, QWidget* parent = nullptr);

private:
    void showPrompt();

    Document& m_document;
    QLabel* m_news;
    QLabel* m_question;
    ChoiceButtons* m_choices;
    QPushButton* m_leave;
};

} // namespace ringside
