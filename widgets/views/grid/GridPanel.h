#pragma once

#include <QWidget>

class QLabel;
class QTableView;

namespace ringside {

class Document;
class ResultGrid;

/// A grid of results as a heat map, under a sentence. A cell opens its matches.
class GridPanel : public QWidget {
    Q_OBJECT
public:
    /// Takes `grid`. `caption` is asked again whenever the results change.
    GridPanel(Document& document, ResultGrid* grid, std::function<QString()> caption,
              QWidget* parent = nullptr);

    /// Takes in every result, and grows until no cell is out of sight.
    void showWhole();

    static QWidget* crossTable(Document& document, int stage);
    static QWidget* rounds(Document& document, int stage);
    static QWidget* gauntlet(Document& document, int stage);
    static QWidget* baselines(Document& document, int stage);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitCells();
    void openCell(const QModelIndex& index);

    Document& m_document;
    ResultGrid* m_grid;
    std::function<QString()> m_captionOf;
    QLabel* m_caption;
    QTableView* m_view;
    bool m_isCatchingUp = false;
    bool m_isWhole = false;
};

} // namespace ringside
