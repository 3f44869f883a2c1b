#pragma once

#include <QTableView>

namespace ringside {

/// A table whose columns share its width, until the user sizes one. Words are elided when room is short;
/// numbers, which are the right-aligned columns, never are.
class FittedTableView : public QTableView {
    Q_OBJECT

public:
    explicit FittedTableView(QWidget* parent = nullptr);

    /// Looks at the contents again. Without `mayShrink` columns only grow, so that a live table stays calm.
    void measureColumns(bool mayShrink);
    void updateScrollRange() { updateGeometries(); }

    /// Shown while it has no rows.
    void setEmptyText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool holdsNumbers(int column) const;
    void shareWidth();

    QString m_emptyText;
    std::vector<int> m_neededWidths;
    bool m_isSizedByUser = false;
    int m_measuredRows = 0;
};

} // namespace ringside
