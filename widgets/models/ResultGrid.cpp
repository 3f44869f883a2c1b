#include "models/ResultGrid.h"

#include "export/Analysis.h"
#include "formats/Gauntlet.h"
#include "model/Fillers.h"
#include "model/Tournament.h"
#include "models/ReportModel.h"

#include <QLocale>

namespace ringside {
namespace {

bool holdsEntrant(const MatchResult& result, EntrantId entrant) {
    return std::ranges::count(result.seats, entrant, &SeatResult::entrant) > 0;
}

class CrossTableGrid : public ResultGrid {
public:
    using ResultGrid::ResultGrid;

protected:
    int countColumns() const override { return rowCount(); }
    QString columnTitle(int column) const override { return QLocale().toString(column + 1); }
    Square square(EntrantId entrant, int column) const override {
        return squareBetween(entrant, m_rows[column]);
    }
    bool isBehind(const MatchResult& result, int column) const override {
        return holdsEntrant(result, m_rows[column]);
    }
};

class RoundsGrid : public ResultGrid {
public:
    using ResultGrid::ResultGrid;

protected:
    int countColumns() const override {
        return m_tournament.results().empty() ? 1 : m_tournament.results().back().slot.round;
    }
    QString columnTitle(int column) const override { return ResultGrid::tr("Round %1").arg(column + 1); }
    bool isBehind(const MatchResult& result, int column) const override {
        return result.slot.round == column + 1;
    }

    Square square(EntrantId entrant, int column) const override {
        const auto own = m_resultsOf.find(entrant);
        if (own == m_resultsOf.end() || column >= std::ssize(own->second))
            return {};
        const MatchResult& result = m_tournament.results()[own->second[column]];
        if (result.isBye())
            return {keywordOf(DecidedBy::Bye).label, {}, 0.75};
        const int seat = result.seats[0].entrant == entrant ? 0 : 1;
        const QString& opponent = m_tournament.nameOf(result.seats[1 - seat].entrant);
        const QString scores = QString("%1: %2-%3")
                                   .arg(opponent, m_tournament.rules().scoreText(result.seats[seat].score),
                                        m_tournament.rules().scoreText(result.seats[1 - seat].score));
        if (result.winningEntrant() == entrant)
            return {ResultGrid::tr("Beat %1").arg(opponent), scores, 1};
        if (result.seats[seat].verdict != Verdict::Ok)
            return {ResultGrid::tr("Forfeited to %1").arg(opponent), scores, 0};
        return result.winner() ? Square{ResultGrid::tr("Lost to %1").arg(opponent), scores, 0}
                               : Square{ResultGrid::tr("Drew with %1").arg(opponent), scores, 0.5};
    }
};

class GauntletGrid : public ResultGrid {
public:
    using ResultGrid::ResultGrid;

protected:
    enum GauntletColumn : std::uint8_t { Won, Drawn, Lost, Share, Lead };

    bool hasRow(EntrantId entrant) const override {
        return entrant != challenger() && !isFiller(m_tournament.entrants()[entrant]);
    }
    int countColumns() const override { return Lead + 1; }
    bool isBehind(const MatchResult& /*result*/, int /*column*/) const override { return true; }
    QString columnTitle(int column) const override {
        const QString name = rowCount() == 0 ? QString() : m_tournament.nameOf(challenger());
        return QStringList{ResultGrid::tr("%1 won").arg(name), ResultGrid::tr("Drawn"),
                           ResultGrid::tr("%1 lost").arg(name), ResultGrid::tr("Share of points"),
                           ResultGrid::tr("Elo lead")}[column];
    }

    Square square(EntrantId entrant, int column) const override {
        const HeadToHead record = m_crossTable.between(challenger(), entrant);
        if (record.played() == 0)
            return {};
        if (column == Share)
            return {percentText(record.score()), squareBetween(challenger(), entrant).toolTip,
                    record.score()};
        if (column == Lead) {
            const std::vector<Cell>& figures =
                std::ranges::find(m_standings, entrant, &Standing::entrant)->figures;
            return {QString("%1 ± %2")
                        .arg(-qRound(std::get<Figure>(figures[GauntletElo]).value))
                        .arg(qRound(std::get<Figure>(figures[GauntletMargin]).value))};
        }
        return {QLocale().toString(std::array{record.won, record.drawn, record.lost}[column])};
    }

private:
    EntrantId challenger() const {
        const std::vector<Entrant>& entrants = m_tournament.entrants();
        return static_cast<EntrantId>(
            std::ranges::find_if(entrants,
                                 [this](const Entrant& entrant) { return m_tournament.plays(entrant); }) -
            entrants.begin());
    }
};

} // namespace

bool ResultGrid::refresh() {
    const ResultLog& results = m_tournament.results();
    const bool isAnother = m_taken > std::ssize(results);
    if (isAnother || m_taken == 0) {
        m_crossTable = CrossTable(m_tournament.rules().revision);
        m_resultsOf.clear();
        m_taken = 0;
    }
    constexpr int maxPairsAtOnce = 160'000;
    for (qsizetype pairs = 0; m_taken < std::ssize(results) && pairs < maxPairsAtOnce; ++m_taken) {
        const MatchResult result = results[m_taken];
        pairs += std::ssize(result.seats) * std::ssize(result.seats);
        m_crossTable.add(result);
        for (const EntrantId entrant : result.entrants())
            m_resultsOf[entrant].push_back(m_taken);
    }
    std::vector<EntrantId> rows;
    m_standings = m_tournament.schedule() ? m_tournament.schedule()->standings() : std::vector<Standing>();
    for (const Standing& place : m_standings)
        rows.insert(rows.end(), hasRow(place.entrant) ? 1 : 0, place.entrant);
    // In place where it can be, so that a live view stays where it is scrolled to.
    if (!rows.empty() && rows.size() == m_rows.size() && countColumns() == m_columnCount) {
        m_rows = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, m_columnCount - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    } else {
        beginResetModel();
        m_rows = std::move(rows);
        m_columnCount = countColumns();
        endResetModel();
    }
    return m_taken == std::ssize(results);
}

int ResultGrid::rowOf(EntrantId entrant) const {
    const auto row = std::ranges::find(m_rows, entrant);
    return row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin());
}

std::vector<int> ResultGrid::matchesAt(const QModelIndex& index) const {
    std::vector<int> matches;
    const auto own = m_resultsOf.find(m_rows[index.row()]);
    if (own == m_resultsOf.end() || index.data().toString().isEmpty())
        return matches;
    for (const int result : own->second) {
        if (isBehind(m_tournament.results()[result], index.column()))
            matches.push_back(result + 1);
    }
    return matches;
}

ResultGrid::Square ResultGrid::squareBetween(EntrantId entrant, EntrantId opponent) const {
    const HeadToHead record = m_crossTable.between(entrant, opponent);
    if (record.played() == 0)
        return {};
    const QString toolTip =
        ResultGrid::tr("%1 against %2: won %3, drawn %4, lost %5")
            .arg(m_tournament.nameOf(entrant), m_tournament.nameOf(opponent), QString::number(record.won),
                 QString::number(record.drawn), QString::number(record.lost));
    return {QLocale().toString(qRound(100 * record.score())), toolTip, record.score()};
}

QVariant ResultGrid::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::Alignment(Qt::AlignCenter));
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != heatRole))
        return {};
    const Square cell = square(m_rows[index.row()], index.column());
    if (role == heatRole)
        return cell.heat ? *cell.heat : QVariant();
    if (role == Qt::ToolTipRole)
        return cell.toolTip.isEmpty() ? QVariant() : plainToolTip(cell.toolTip);
    return cell.text;
}

QVariant ResultGrid::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (orientation == Qt::Horizontal)
        return role == Qt::DisplayRole ? columnTitle(section) : QVariant();
    const QString& name = m_tournament.nameOf(m_rows[section]);
    if (role == Qt::ToolTipRole)
        return plainToolTip(name);
    return role == Qt::DisplayRole ? QString(" %1  %2 ").arg(QLocale().toString(section + 1), name)
                                   : QVariant();
}

ResultGrid* crossTableGrid(const Tournament& tournament) {
    return new CrossTableGrid(tournament);
}

ResultGrid* roundsGrid(const Tournament& tournament) {
    return new RoundsGrid(tournament);
}

ResultGrid* gauntletGrid(const Tournament& tournament) {
    return new GauntletGrid(tournament);
}

} // namespace ringside
