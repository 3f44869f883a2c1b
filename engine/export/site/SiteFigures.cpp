#include "export/site/SiteFigures.h"

#include "core/Text.h"
#include "export/MatchLog.h"
#include "export/Tables.h"
#include "formats/Groups.h"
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
            row >= 0 && column.key == u"name" && standings.subject(row).entrant
                ? QVariantMap{{"entrant", links.entrantLink(standings.subject(row).entrant.value())}}
                : siteCell(row < 0 ? Cell(column.title) : standings.cell(row, index));
        cell["isNumber"] = column.kind == Column::Kind::Number;
        cells << cell;
    }
    return cells;
}

QVariantMap bracketCard(const Tournament& tournament, const Series& series, const SiteLinks& links) {
    QVariantList seats;
    for (int seat = 0; const EntrantId entrant : series.entrants)
        seats << QVariantMap{{"won", series.isWonBy(entrant)},
                             {"name", tournament.nameOf(entrant)},
                             {"score", scoreInSeries(tournament.rules(), series, seat++)}};
    return {{"href", links.addressOf(series.slot.number)},
            {"seats", seats},
            {"decidedBy",
             series.decidedBy() == DecidedBy::Play ? QString() : keywordOf(series.decidedBy()).label}};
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

QString stageHeading(const Tournament& tournament, int stage, const QString& title) {
    return tournament.rules().stageCount() == 1
               ? title
               : Text::tr("Stage %1: %2").arg(QString::number(stage + 1), title);
}

QVariantMap bracketSection(const Tournament& tournament, int stage, const SiteLinks& links) {
    const bool hasTwoSides = tournament.rules().stage(stage).hasLosersBracket();
    std::map<Section, std::map<int, QVariantList>> cards;
    for (const Series& series : tournament.stage(stage)->series()) {
        const bool standsApart = hasTwoSides || series.slot.section == Section::ThirdPlace;
        if (!series.matches.empty())
            cards[standsApart ? series.slot.section : Section::Main][series.slot.round]
                << bracketCard(tournament, series, links);
    }
    QVariantList sections;
    for (const auto& [section, tiers] : cards) {
        QVariantList columns;
        for (const auto& [tier, column] : tiers)
            columns << QVariantMap{{"heading", section == Section::ThirdPlace
                                                   ? QString()
                                                   : capitalised(tournament.roundName(stage, tier))},
                                   {"cards", column}};
        sections << QVariantMap{{"section", section == Section::Main ? QString() : keywordOf(section).label},
                                {"tiers", columns}};
    }
    return cards.empty() ? QVariantMap()
                         : QVariantMap{{"heading", stageHeading(tournament, stage, Text::tr("Bracket"))},
                                       {"sections", sections}};
}

QVariantMap ladderSection(const Tournament& tournament, int stage, const SiteLinks& links) {
    const LadderState ladderState = tournament.stage(stage)->ladderState();
    if (ladderState.order.empty())
        return {};
    const QString merit = tournament.rules().stage(stage).settings.text("rank-by") == u"ratio"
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
    return {{"heading", stageHeading(tournament, stage, Text::tr("Ladder"))},
            {"columns", columns},
            {"rows", rows}};
}

/// With no `baselines`, the columns are the rows.
QVariantMap crossTableSection(const Tournament& tournament, const CrossTable& crossTable,
                              std::vector<EntrantId> entrants, const std::vector<EntrantId>& baselines,
                              const SiteLinks& links) {
    constexpr std::size_t maxShown = 200;
    QString caption = baselines.empty()
                          ? Text::tr("Each cell shows the percentage of points that the row's bot scored "
                                     "against the column's. Columns are numbered like the rows.")
                          : Text::tr("Each cell shows the percentage of points that the row's bot scored "
                                     "against that baseline.");
    if (entrants.size() > maxShown && baselines.empty()) {
        caption += u' ' + Text::tr("These are the first %1 of %2.").arg(maxShown).arg(entrants.size());
        entrants.resize(maxShown);
    }
    const std::vector<EntrantId>& opponents = baselines.empty() ? entrants : baselines;
    QVariantList columns;
    for (const EntrantId opponent : opponents)
        columns << QVariantMap{
            {"title", baselines.empty() ? QString::number(columns.size() + 1) : tournament.nameOf(opponent)}};
    QVariantList rows;
    for (const EntrantId own : entrants) {
        QVariantList cells;
        for (const EntrantId other : opponents)
            cells << crossTableCell(crossTable.between(own, other));
        rows << QVariantMap{
            {"number", rows.size() + 1}, {"entrant", links.entrantLink(own)}, {"cells", cells}};
    }
    return {{"caption", caption}, {"columns", columns}, {"rows", rows}};
}

/// One for each group.
QVariantList crossTableSections(const Tournament& tournament, int stage, const SiteLinks& links) {
    CrossTable crossTable(tournament.rules().revision);
    for (const MatchResult& result : tournament.results()) {
        if (result.slot.stage == stage && tournament.counts(result))
            crossTable.add(result);
    }
    std::map<std::optional<int>, std::vector<EntrantId>> groups;
    std::vector<EntrantId> baselines;
    for (const Standing& place : tournament.stage(stage)->standings()) {
        if (place.isContender || place.note.key != fillerNote)
            (place.isContender ? groups[place.group] : baselines).push_back(place.entrant);
    }
    QVariantList sections;
    for (const auto& [group, entrants] : groups) {
        QVariantMap section = crossTableSection(tournament, crossTable, entrants, baselines, links);
        const QString title = baselines.empty() ? Text::tr("Crosstable") : Text::tr("Against baselines");
        section["heading"] =
            stageHeading(tournament, stage, group ? Text::tr("Group %1").arg(groupName(*group)) : title);
        sections << section;
    }
    return sections;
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
    const QStringList leading{"rank", "name",
                              figures.empty() || tournament.rules().stageCount() > 1 ? "note"
                                                                                     : figures.front().key};
    std::ranges::stable_partition(shown,
                                  [&](int index) { return leading.contains(report->columns()[index].key); });
    QVariantList rows;
    for (int row = 0; row < report->rowCount(); ++row)
        rows << QVariantMap{{"cells", standingCells(*report, row, shown, links)}};
    const bool hasTieBreaks = std::ranges::any_of(shown, [&](int index) {
        return report->columns()[index].key == u"tie_break" || report->columns()[index].key == u"buchholz";
    });
    QString caption;
    if (hasTieBreaks)
        caption = Text::tr("Bots on the same points are ordered by the tie-break shown.");
    else if (tournament.rules().format->takesChanges())
        caption = Text::tr("Tied bots keep the order that they had before the round.");
    return {{"heading", Text::tr("Standings")},
            {"caption", caption},
            {"columns", standingCells(*report, -1, shown, links)},
            {"rows", rows}};
}

QVariantMap tableSection(const QString& heading, const Report& report, const QStringList& keys,
                         const SiteLinks& links) {
    std::vector<int> shown;
    for (const QString& key : keys)
        shown.push_back(static_cast<int>(std::ranges::find(report.columns(), key, &Column::key) -
                                         report.columns().begin()));
    QVariantList rows;
    for (int row = 0; row < report.rowCount(); ++row)
        rows << QVariantMap{{"cells", standingCells(report, row, shown, links)}};
    return {{"heading", heading}, {"columns", standingCells(report, -1, shown, links)}, {"rows", rows}};
}

QVariantMap ratingsSection(const Tournament& tournament, const Analysis& analysis, const SiteLinks& links) {
    QVariantMap section = tableSection(Text::tr("Ratings"), *ratingsReport(tournament, analysis),
                                       {"name", "rating", "low", "high", "note"}, links);
    section["caption"] = ratingsSentence(tournament, analysis);
    return section;
}

QVariantList stageSections(const Tournament& tournament, const SiteLinks& links) {
    const Rules& rules = tournament.rules();
    QVariantList sections;
    for (int stage = 0; stage < rules.stageCount() && tournament.stage(stage); ++stage) {
        const bool hasCrossTable = rules.stageCount() == 1 || !rules.stage(stage).format->hasBracket();
        sections << QVariantMap{
            {"bracket", bracketSection(tournament, stage, links)},
            {"ladder", ladderSection(tournament, stage, links)},
            {"crossTables", hasCrossTable ? crossTableSections(tournament, stage, links) : QVariantList()}};
    }
    return sections;
}

} // namespace ringside
