#pragma once

#include <QWidget>

class QSpinBox;

namespace ringside {

class Document;

/// The ladder, with what its organiser does between rounds.
class LadderPanel : public QWidget {
    Q_OBJECT
public:
    explicit LadderPanel(Document& document, QWidget* parent = nullptr);

private:
    void showState();

    Document& m_document;
    QSpinBox* m_rounds;
    QAction* m_playMore = nullptr;
    QAction* m_add = nullptr;
    QAction* m_withdraw = nullptr;
};

} // namespace ringside
