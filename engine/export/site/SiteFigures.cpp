#include "export/site/SiteFigures.h"

#include "core/Text.h"
#include "export/Html.h"
#include "export/Tables.h"
#include "stats/CrossTable.h"

#include <ranges>

namespace ringside {
namespace {

QString scrolling(const QString& html) {
    return "<div class=\"wide\" tabindex=\"0\">" + html + "</div>\n";
}

QString cellHtml(const Cell& cell) {
    if (const auto* term = std::get_if<Keyword>(&cell))
        return escaped(term->label);
    const auto* decimal = std::get_if<double>(&cell);
    return decimal ? QString::number(*decimal, 'f', 3) : escaped(plainText(cell));
}

QString standingHtml(const Report& standings, int row, int column, const SiteLinks& links) {
    return standings.columns()[column].key == u"name"
               ? links.entrantLink(standings.subject(row).entrant.value())
               : cellHtml(standings.cell(row, column));
}

QString cardHtml(const Tournament& tournament, const MatchResult& result) {
    QString html;
    for (int index = 0; const SeatResult& seat : result.seats) {
        html += (result.winner() == index++ ? "<span class=\"won\">" : "<span>") +
                QString("<span class=\"name\">") + escaped(tournament.nameOf(seat.entrant)) + "</span> " +
                (result.isBye() ? QString() : QString::number(seat.score)) + "</span>";
    }
    return html + (result.decidedBy == DecidedBy::Play ? QString()
                                                       : element("small", keywordOf(result.decidedBy).label));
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

QString standingsHtml(const Tournament& tournament, const SiteLinks& links) {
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
    QString html = "<table>";
    for (int row = -1; row < report->rowCount(); ++row) {
        html += "<tr>";
        for (const int index : shown) {
            const Column& column = report->columns()[index];
            html += QString(row < 0 ? "<th" : "<td") +
                    (column.kind == Column::Kind::Number ? " class=\"number\">" : ">");
            html += row < 0 ? escaped(column.title) : standingHtml(*report, row, index, links);
        }
        html += u'\n';
    }
    return element("h2", Text::tr("Standings")) + scrolling(html + "</table>");
}

QString bracketHtml(const Tournament& tournament, const SiteLinks& links) {
    std::map<Stage, std::map<int, QString>> cards;
    for (const MatchResult& result : tournament.results()) {
        if (result.slot.stage != Stage::Main)
            cards[result.slot.stage][result.slot.round] +=
                links.matchLink(result.slot.number, cardHtml(tournament, result), "card") + u'\n';
    }
    QString html = cards.empty() ? QString() : element("h2", Text::tr("Bracket"));
    for (const auto& [stage, tiers] : cards) {
        QString columns;
        for (const auto& [tier, column] : tiers)
            columns += "<div>" +
                       element("h4", tournament.rules().format->roundTitle() + u' ' + QString::number(tier)) +
                       column + "</div>";
        html +=
            element("h3", keywordOf(stage).label) + scrolling("<div class=\"tiers\">" + columns + "</div>");
    }
    return html;
}

QString ladderHtml(const Tournament& tournament, const SiteLinks& links) {
    const LadderState ladderState = tournament.schedule()->ladderState();
    if (ladderState.order.empty())
        return {};
    QString html =
        "<table><tr>" + element("th", Text::tr("Rung")) + element("th", Text::tr("Name")) +
        element("th", Text::tr("Moved")) +
        element("th", tournament.rules().settings.text("rank-by") == u"ratio" ? Text::tr("Won ÷ played")
                                                                              : Text::tr("Won ÷ chance")) +
        element("th", Text::tr("Latest rungs"));
    for (int rung = 0; rung < std::ssize(ladderState.order); ++rung) {
        QStringList earlier;
        for (const std::vector<EntrantId>& order :
             std::span(ladderState.history).last(std::min<std::size_t>(ladderState.history.size(), 10))) {
            const auto place = std::ranges::find(order, ladderState.order[rung]);
            earlier << (place == order.end() ? "–" : QString::number(place - order.begin() + 1));
        }
        html += "<tr>" + element("td", QString::number(rung + 1)) + "<td>" +
                links.entrantLink(ladderState.order[rung]) + element("td", movementText(ladderState, rung)) +
                "<td>" + cellHtml(ladderState.merits[rung]) + element("td", earlier.join(" › "));
    }
    return element("h2", Text::tr("Ladder")) + scrolling(html + "</table>");
}

QString crossTableHtml(const Tournament& tournament, const SiteLinks& links) {
    constexpr std::size_t maxShown = 200;
    CrossTable crossTable(tournament.rules().revision);
    for (const MatchResult& result : tournament.results())
        crossTable.add(result);
    const std::vector<Standing> all = tournament.schedule()->standings();
    const std::span<const Standing> standings = std::span(all).first(std::min(all.size(), maxShown));
    QString html = "<table class=\"cross\"><thead><tr><th>";
    for (std::size_t number = 1; number <= standings.size(); ++number)
        html += "<th>" + QString::number(number);
    html += "<tbody>";
    for (int number = 1; const Standing& own : standings) {
        html +=
            "\n<tr><th><small>" + QString::number(number++) + ".</small> " + links.entrantLink(own.entrant);
        for (const Standing& other : standings) {
            const HeadToHead record = crossTable.between(own.entrant, other.entrant);
            const double lead = 2 * record.score() - 1;
            html += record.played() == 0 ? "<td>"
                                         : QString("<td style=\"background:#%1%2\">%3")
                                               .arg(lead > 0 ? "2f86e0" : "e8801e")
                                               .arg(qRound(150 * std::abs(lead)), 2, 16, QChar(u'0'))
                                               .arg(qRound(100 * record.score()));
        }
    }
    QString caption = Text::tr("Each cell is the row's share of the points against the column, in percent. "
                               "Columns are numbered as the rows are.");
    if (all.size() > maxShown)
        caption += u' ' + Text::tr("These are the first %1 of %2.").arg(maxShown).arg(all.size());
    return element("h2", Text::tr("Cross table")) + element("p", caption) + scrolling(html + "</table>");
}

} // namespace ringside
