#pragma once

#include "formats/Format.h"
#include "stats/CrossTable.h"

#include <QAbstractTableModel>

namespace ringside {

class Tournament;

/// Results laid out as a grid, with a row for each entrant in the order of the standings.
class ResultGrid : public QAbstractTableModel {
    Q_OBJECT
public:
    /// How well the row's entrant did, from 0 to 1. Absent where it has no result.
    static constexpr int heatRole = Qt::UserRole;

    explicit ResultGrid(const Tournament& tournament, QObject* parent = nullptr)
        : QAbstractTableModel(parent), m_tournament(tournament) {}

    /// Takes in the results that have come since the last call. False if there were too many to do so without
    /// a
    /// stall, and it should be called again.
    bool refresh();
    EntrantId entrantIn(int row) const { return m_rows[row]; }
    /// -1 if it has none.
    int rowOf(EntrantId entrant) const;
    /// The numbers of the matches behind a cell.
    std::vector<int> matchesAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : m_columnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    struct Square {
        QString text;
        QString toolTip;
        std::optional<double> heat;
    };

    virtual bool hasRow(EntrantId /*entrant*/) const { return true; }
    virtual int countColumns() const = 0;
    virtual QString columnTitle(int column) const = 0;
    virtual Square square(EntrantId entrant, int column) const = 0;
    /// Whether one of the row's matches belongs to the cell in `column`.
    virtual bool isBehind(const MatchResult& result, int column) const = 0;

    Square squareBetween(EntrantId entrant, EntrantId opponent) const;

    const Tournament& m_tournament;
    std::vector<EntrantId> m_rows;
    CrossTable m_crossTable;
    std::vector<Standing> m_standings;
    /// The indices of each entrant's results.
    std::map<EntrantId, std::vector<int>> m_resultsOf;

private:
    int m_columnCount = 0;
    int m_taken = 0;
};

/// Everyone against everyone.
ResultGrid* crossTableGrid(const Tournament& tournament);
/// Each entrant's opponent and result in each round.
ResultGrid* roundsGrid(const Tournament& tournament);
/// How a gauntlet's first entrant did against each rival.
ResultGrid* gauntletGrid(const Tournament& tournament);

} // namespace ringside
