#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace ringside {

class Document;

/// Asks the person at the window for a move, in any game. It shows only while they have a seat.
class PromptBar : public QFrame {
    Q_OBJECT

public:
    explicit PromptBar(Document& document, QWidget* parent = nullptr);

private:
    void showPrompt();
    QPushButton* buttonAt(int index);

    Document& m_document;
    QLabel* m_news;
    QLabel* m_question;
    QHBoxLayout* m_row;
    QList<QPushButton*> m_buttons;
};

} // namespace ringside
