#include "models/ResultGrid.h"

#include "export/Analysis.h"
#include "formats/Gauntlet.h"
#include "formats/Groups.h"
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
    QString columnTitle(int column) const override { return labelOf(column); }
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
        int rounds = 1;
        for (const auto& [entrant, results] : m_resultsOf)
            rounds = std::max(rounds, static_cast<int>(results.size()));
        return rounds;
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

    bool hasRow(const Standing& place) const override {
        return place.entrant != challenger() && !isFiller(m_tournament.entrants()[place.entrant]);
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
    EntrantId challenger() const { return m_tournament.stage(m_stage)->challenger(); }
};

class BaselinesGrid : public ResultGrid {
public:
    using ResultGrid::ResultGrid;

protected:
    int countColumns() const override { return static_cast<int>(baselines().size()); }
    QString columnTitle(int column) const override {
        return m_tournament.nameOf(baselines()[column].entrant);
    }
    Square square(EntrantId entrant, int column) const override {
        return squareBetween(entrant, baselines()[column].entrant);
    }
    bool isBehind(const MatchResult& result, int column) const override {
        return holdsEntrant(result, baselines()[column].entrant);
    }

private:
    /// They follow the students, and come before the fillers.
    std::span<const Standing> baselines() const {
        const auto first = std::ranges::partition_point(m_standings, &Standing::isContender);
        return {first, std::find_if(first, m_standings.end(),
                                    [](const Standing& place) { return place.note.key == fillerNote; })};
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
    const auto isShown = [this, stages = m_tournament.rules().format->stages()](const Slot& slot) {
        return m_stage == allStages ||
               (slot.stage == m_stage && (!slot.isUnranked() || stages[m_stage]->hasBaselines()));
    };
    constexpr int maxPairsAtOnce = 160'000;
    for (qsizetype pairs = 0; m_taken < std::ssize(results) && pairs < maxPairsAtOnce; ++m_taken) {
        const MatchResult result = results[m_taken];
        pairs += std::ssize(result.seats) * std::ssize(result.seats);
        if (!isShown(result.slot) || !m_tournament.counts(result))
            continue;
        m_crossTable.add(result);
        for (const EntrantId entrant : result.entrants())
            m_resultsOf[entrant].push_back(m_taken);
    }
    std::vector<EntrantId> rows;
    m_standings.clear();
    if (m_stage == allStages && m_tournament.schedule())
        m_standings = m_tournament.schedule()->standings();
    else if (m_stage != allStages && m_tournament.stage(m_stage))
        m_standings = m_tournament.stage(m_stage)->standings();
    for (const Standing& place : m_standings)
        rows.insert(rows.end(), hasRow(place) ? 1 : 0, place.entrant);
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

QString ResultGrid::labelOf(int row) const {
    const std::optional<int> group = m_standings[row].group;
    const auto first = std::ranges::find(m_standings, group, &Standing::group) - m_standings.begin();
    return (group ? groupName(*group) : QString()) + QLocale().toString(row - first + 1);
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
    return role == Qt::DisplayRole ? QString(" %1  %2 ").arg(labelOf(section), name) : QVariant();
}

ResultGrid* crossTableGrid(const Tournament& tournament, int stage) {
    return new CrossTableGrid(tournament, stage);
}

ResultGrid* roundsGrid(const Tournament& tournament, int stage) {
    return new RoundsGrid(tournament, stage);
}

ResultGrid* gauntletGrid(const Tournament& tournament, int stage) {
    return new GauntletGrid(tournament, stage);
}

ResultGrid* baselinesGrid(const Tournament& tournament, int stage) {
    return new BaselinesGrid(tournament, stage);
}

} // namespace ringside
