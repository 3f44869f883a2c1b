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
    explicit BracketPanel(Document& document, QWidget* parent = nullptr);

private:
    void listTiers();
    void findNext(bool skipCurrent);

    Document& m_document;
    BracketView* m_view;
    QComboBox* m_tiers;
    QLineEdit* m_find;
    QLabel* m_found;
};

} // namespace ringside
