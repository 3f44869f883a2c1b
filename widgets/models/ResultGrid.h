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
    static constexpr int allStages = -1;

    /// Of one stage, from 0.
    ResultGrid(const Tournament& tournament, int stage, QObject* parent = nullptr)
        : QAbstractTableModel(parent), m_tournament(tournament), m_stage(stage) {}

    /// Takes in the results that have come since the last call. False if there were too many to do so without
    /// a
    /// stall, and it should be called again.
    bool refresh();
    /// For an earlier stage to end.
    bool isWaiting() const { return m_stage > 0 && m_standings.empty(); }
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

    virtual bool hasRow(const Standing& place) const { return place.isContender || m_stage == allStages; }
    /// "3", or in a group "B1".
    QString labelOf(int row) const;
    virtual int countColumns() const = 0;
    virtual QString columnTitle(int column) const = 0;
    virtual Square square(EntrantId entrant, int column) const = 0;
    /// Whether one of the row's matches belongs to the cell in `column`.
    virtual bool isBehind(const MatchResult& result, int column) const = 0;

    Square squareBetween(EntrantId entrant, EntrantId opponent) const;

    const Tournament& m_tournament;
    int m_stage;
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
ResultGrid* crossTableGrid(const Tournament& tournament, int stage);
/// Each entrant's opponent and result in each round.
ResultGrid* roundsGrid(const Tournament& tournament, int stage);
/// How a gauntlet's first entrant did against each rival.
ResultGrid* gauntletGrid(const Tournament& tournament, int stage);

/// Each student's bot against each baseline.
ResultGrid* baselinesGrid(const Tournament& tournament, int stage);

} // namespace ringside
