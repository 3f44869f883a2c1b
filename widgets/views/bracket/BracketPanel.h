#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace ringside {

class BracketView;
class Document;

/// The bracket with its controls: which tiers, zoom, and find by name.
class BracketPanel : public QWidget {
    Q_OBJECT

public:
    explicit BracketPanel(Document& document, int stage = 0, QWidget* parent = nullptr);

private:
    void listTiers();
    void findNext(bool skipCurrent);

    Document& m_document;
    int m_stage;
    BracketView* m_view;
    QComboBox* m_tiers;
    QLineEdit* m_find;
    QLabel* m_found;
};

} // namespace ringside
