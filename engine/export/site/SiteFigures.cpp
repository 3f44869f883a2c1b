#include "export/site/SiteFigures.h"

#include "core/Text.h"
#include "export/Tables.h"
#include "stats/CrossTable.h"

#include <ranges>

namespace ringside {
namespace {

QVariantMap siteCell(const Cell& cell) {
    if (const auto* term = std::get_if<Keyword>(&cell))
        return {{"text", term->label}};
    const auto* decimal = std::get_if<double>(&cell);
    return {{"text", decimal ? QString::number(*decimal, 'f', 3) : plainText(cell)}};
}

/// Row -1 is the headings.
QVariantList standingCells(const Report& standings, int row, const std::vector<int>& columns,
                           const SiteLinks& links) {
    QVariantList cells;
    for (const int index : columns) {
        const Column& column = standings.columns()[index];
        QVariantMap cell =
            row >= 0 && column.key == u"name"
                ? QVariantMap{{"entrant", links.entrantLink(standings.subject(row).entrant.value())}}
                : siteCell(row < 0 ? Cell(column.title) : standings.cell(row, index));
        cell["isNumber"] = column.kind == Column::Kind::Number;
        cells << cell;
    }
    return cells;
}

QVariantMap bracketCard(const Tournament& tournament, const MatchResult& result, const SiteLinks& links) {
    QVariantList seats;
    for (int index = 0; const SeatResult& seat : result.seats)
        seats << QVariantMap{
            {"won", result.winner() == index++},
            {"name", tournament.nameOf(seat.entrant)},
            {"score", result.isBye() ? QString() : tournament.rules().scoreText(seat.score)}};
    return {
        {"href", links.addressOf(result.slot.number)},
        {"seats", seats},
        {"decidedBy", result.decidedBy == DecidedBy::Play ? QString() : keywordOf(result.decidedBy).label}};
}

QVariantMap crossTableCell(const HeadToHead& record) {
    if (record.played() == 0)
        return {};
    const double lead = 2 * record.score() - 1;
    return {
        {"colour",
         QString(lead > 0 ? "2f86e0%1" : "e8801e%1").arg(qRound(150 * std::abs(lead)), 2, 16, QChar(u'0'))},
        {"percent", qRound(100 * record.score())}};
}

QString movementText(const LadderState& ladderState, int rung) {
    const std::vector<EntrantId>& before =
        ladderState.history[std::max<std::size_t>(ladderState.history.size(), 2) - 2];
    const auto was = std::ranges::find(before, ladderState.order[rung]);
    const auto gain = was - before.begin() - rung;
    if (was == before.end())
        return Text::tr("new");
    return gain == 0 ? "=" : (gain > 0 ? "+" : "−") + QString::number(std::abs(gain));
}

} // namespace

QVariantMap standingsSection(const Tournament& tournament, const SiteLinks& links) {
    const std::unique_ptr<Report> report = standingsReport(tournament);
    // What decides the rank comes first, where a phone shows it, and a column with nothing to say is left
    // out.
    std::vector<int> shown;
    for (int index = 0; index < std::ssize(report->columns()); ++index) {
        const auto saysSomething = [&](int row) {
            return !QStringList{"", "0"}.contains(plainText(report->cell(row, index)));
        };
        if (std::ranges::any_of(std::views::iota(0, report->rowCount()), saysSomething))
            shown.push_back(index);
    }
    const std::vector<Column> figures = tournament.rules().format->figures();
    const QStringList leading{"rank", "name", figures.empty() ? "note" : figures.front().key};
    std::ranges::stable_partition(shown,
                                  [&](int index) { return leading.contains(report->columns()[index].key); });
    QVariantList rows;
    for (int row = 0; row < report->rowCount(); ++row)
        rows << QVariantMap{{"cells", standingCells(*report, row, shown, links)}};
    return {{"heading", Text::tr("Standings")},
            {"columns", standingCells(*report, -1, shown, links)},
            {"rows", rows}};
}

QVariantMap bracketSection(const Tournament& tournament, const SiteLinks& links) {
    std::map<Stage, std::map<int, QVariantList>> cards;
    for (const MatchResult& result : tournament.results()) {
        if (result.slot.stage != Stage::Main)
            cards[result.slot.stage][result.slot.round] << bracketCard(tournament, result, links);
    }
    QVariantList stages;
    for (const auto& [stage, tiers] : cards) {
        QVariantList columns;
        for (const auto& [tier, column] : tiers)
            columns << QVariantMap{
                {"heading", tournament.rules().format->roundTitle() + u' ' + QString::number(tier)},
                {"cards", column}};
        stages << QVariantMap{{"heading", keywordOf(stage).label}, {"tiers", columns}};
    }
    return cards.empty() ? QVariantMap() : QVariantMap{{"heading", Text::tr("Bracket")}, {"stages", stages}};
}

QVariantMap ladderSection(const Tournament& tournament, const SiteLinks& links) {
    const LadderState ladderState = tournament.schedule()->ladderState();
    if (ladderState.order.empty())
        return {};
    const QString merit = tournament.rules().settings.text("rank-by") == u"ratio"
                              ? Text::tr("Win rate")
                              : Text::tr("Won ÷ expected");
    const QVariantList columns{siteCell(Text::tr("Position")), siteCell(Text::tr("Name")),
                               siteCell(Text::tr("Change")), siteCell(merit),
                               siteCell(Text::tr("Recent positions"))};
    QVariantList rows;
    for (int rung = 0; rung < std::ssize(ladderState.order); ++rung) {
        QStringList earlier;
        for (const std::vector<EntrantId>& order :
             std::span(ladderState.history).last(std::min<std::size_t>(ladderState.history.size(), 10))) {
            const auto place = std::ranges::find(order, ladderState.order[rung]);
            earlier << (place == order.end() ? "–" : QString::number(place - order.begin() + 1));
        }
        const QVariantList cells{siteCell(QString::number(rung + 1)),
                                 QVariantMap{{"entrant", links.entrantLink(ladderState.order[rung])}},
                                 siteCell(movementText(ladderState, rung)),
                                 siteCell(ladderState.merits[rung]), siteCell(earlier.join(" › "))};
        rows << QVariantMap{{"cells", cells}};
    }
    return {{"heading", Text::tr("Ladder")}, {"columns", columns}, {"rows", rows}};
}

QVariantMap crossTableSection(const Tournament& tournament, const SiteLinks& links) {
    constexpr std::size_t maxShown = 200;
    CrossTable crossTable(tournament.rules().revision);
    for (const MatchResult& result : tournament.results())
        crossTable.add(result);
    const std::vector<Standing> all = tournament.schedule()->standings();
    const std::span<const Standing> standings = std::span(all).first(std::min(all.size(), maxShown));
    QVariantList rows;
    for (int number = 1; const Standing& own : standings) {
        QVariantList cells;
        for (const Standing& other : standings)
            cells << crossTableCell(crossTable.between(own.entrant, other.entrant));
        rows << QVariantMap{
            {"number", number++}, {"entrant", links.entrantLink(own.entrant)}, {"cells", cells}};
    }
    QString caption = Text::tr("Each cell shows the percentage of points that the row's bot scored against "
                               "the column's. Columns are numbered like the rows.");
    if (all.size() > maxShown)
        caption += u' ' + Text::tr("These are the first %1 of %2.").arg(maxShown).arg(all.size());
    return {{"heading", Text::tr("Crosstable")}, {"caption", caption}, {"rows", rows}};
}

} // namespace ringside
