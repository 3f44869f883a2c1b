#include "export/HistoryTable.h"

#include "core/Text.h"
#include "model/Tournament.h"

#include <numeric>

namespace ringside {
namespace {

QString changeText(const Tournament& tournament, const Change& change) {
    if (change.kind == Change::Kind::MoreRounds)
        return Text::tr("%n more round(s)", nullptr, change.rounds);
    // A change is checked only once the results reach it.
    const QString name = change.entrant >= 0 && change.entrant < std::ssize(tournament.entrants())
                             ? tournament.nameOf(change.entrant)
                             : QString();
    if (change.kind == Change::Kind::MoreMatches)
        return Text::tr("%1: %n more match(es)", nullptr, change.rounds).arg(name);
    if (change.kind == Change::Kind::NewVersion)
        return Text::tr("%1 has a new version.").arg(name);
    return change.kind == Change::Kind::Join ? Text::tr("%1 joins at the bottom.").arg(name)
                                             : Text::tr("%1 has withdrawn.").arg(name);
}

QString effectsOf(const Tournament& tournament, std::size_t index) {
    const History& history = tournament.history();
    const Action& action = history[index];
    if (action.kind == ActionKind::Play)
        return Text::tr("Match numbers %1 to %2, including any byes")
            .arg(qint64{action.afterMatch} + 1)
            .arg(index + 1 < history.size() ? history[index + 1].afterMatch
                                            : std::ssize(tournament.results()));
    QStringList effects;
    for (const Change& change : action.changes)
        effects << changeText(tournament, change);
    for (const auto& [entrant, ruling] : action.rulings) {
        if (ruling != Ruling::None)
            effects << tournament.nameOf(entrant) + ": " + keywordOf(ruling).label;
    }
    for (const auto& [name, value] : action.settings)
        effects << name + u'=' + value;
    for (const auto& [match, entrant] : action.forfeits)
        effects << Text::tr("%1 forfeits match %2.").arg(tournament.nameOf(entrant), QString::number(match));
    for (const Regrade& regrade : action.regrades)
        effects << regrade.reason;
    return effects.join(u'\n');
}

} // namespace

std::unique_ptr<Report> historyReport(const Tournament& tournament) {
    const History& history = tournament.history();
    std::vector<std::size_t> rows(history.size());
    std::iota(rows.begin(), rows.end(), 0);
    auto report = std::make_unique<ListReport<std::size_t>>(std::move(rows));
    report->addNumber("number", Text::tr("No."), [](std::size_t row) { return Total{row} + 1; });
    report->addWords("time", Text::tr("Time"), [&](std::size_t row) { return history[row].time; });
    report->addWords("user", Text::tr("User"), [&](std::size_t row) { return history[row].user; });
    report->addWords("action", Text::tr("Action"),
                     [&](std::size_t row) { return keywordOf(history[row].kind); });
    report->addWords("subject", Text::tr("Applies to"),
                     [&](std::size_t row) { return history[row].subject; });
    report->addWords("detail", Text::tr("Detail"),
                     [&](std::size_t row) { return effectsOf(tournament, row); });
    return report;
}

} // namespace ringside
