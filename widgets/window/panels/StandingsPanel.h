#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace ringside {

class Document;
class ReportTable;

/// The standings, kept up to date and in step with the selection. Those of an all-time tournament filter by
/// term.
class StandingsPanel : public QWidget {
    Q_OBJECT
public:
    explicit StandingsPanel(Document& document, QWidget* parent = nullptr);

private:
    void showStandings();

    Document& m_document;
    QComboBox* m_terms;
    QLabel* m_champions;
    ReportTable* m_table;
    QStringList m_hiddenColumns;
};

} // namespace ringside
