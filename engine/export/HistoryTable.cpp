#include "export/HistoryTable.h"

#include "core/Text.h"
#include "model/Tournament.h"

namespace ringside {
namespace {

struct HistoryRow {
    Action action;
    /// For a run that stands: the last of its matches that still count.
    int lastMatch = 0;
};

QString changeText(const Tournament& tournament, const Change& change) {
    using Kind = Change::Kind;
    const QString& name = tournament.nameOf(change.entrant);
    switch (change.kind) {
    case Kind::Join:
        return (tournament.rules().format->takesChanges() ? Text::tr("%1 joins at the bottom.")
                                                          : Text::tr("%1 joins."))
            .arg(name);
    case Kind::Withdraw:
        return Text::tr("%1 has withdrawn.").arg(name);
    case Kind::NewVersion:
        return Text::tr("%1 has a new version.").arg(name);
    case Kind::Replace:
        return Text::tr("%1 has a new version.").arg(tournament.nameOf(change.opponent));

    case Kind::MoreMatches:
    case Kind::LateMatches:
        return Text::tr("%1: %n more match(es) against %2", nullptr, change.rounds)
            .arg(name, tournament.nameOf(change.opponent));
    case Kind::Disqualify:
        return change.voidsResults() ? Text::tr("Its matches count for nobody.")
                                     : Text::tr("Its results stand, and it forfeits the rest.");
    default:
        break;
    }
    return {};
}

QStringList effectsWithoutEntrants(const Action& action) {
    QStringList effects;
    for (const auto& [name, value] : action.settings) {
        const QString earlier =
            action.earlierSettings.contains(name) ? action.earlierSettings.at(name) : QString();
        effects << (earlier.isEmpty() ? name + u'=' + value
                                      : Text::tr("%1=%2 (was %3)").arg(name, value, earlier));
    }
    for (const EntrantChange& change : action.entrantChanges) {
        if (change.kind == EntrantChange::Kind::Name && action.kind == ActionKind::Rename)
            effects << Text::tr("%1 is now called %2.").arg(action.subject, change.name);
        if (action.kind == ActionKind::ChangeRole)
            effects << (change.kind == EntrantChange::Kind::Exempt ? Text::tr("Not graded")
                                                                   : Text::tr("Graded"));
    }
    for (const Regrade& regrade : action.regrades)
        effects << regrade.reason;
    for (const Change& change : action.changes) {
        if (change.kind == Change::Kind::MoreRounds)
            effects << Text::tr("%n more round(s)", nullptr, change.rounds);
        if (change.kind == Change::Kind::CancelRounds)
            effects << Text::tr("%n round(s) cancelled.", nullptr, change.rounds);
    }
    return effects;
}

QString effectsOf(const Tournament& tournament, const HistoryRow& row) {
    const Action& action = row.action;
    QStringList effects = effectsWithoutEntrants(action);
    // The entrants of an action that was undone may be gone.
    if (action.state != Action::State::Done)
        return effects.join(u'\n');
    if (action.kind == ActionKind::Play)
        return row.lastMatch <= action.afterMatch ? Text::tr("These matches no longer count.")
                                                  : Text::tr("Match numbers %1 to %2, including any byes")
                                                        .arg(qint64{action.afterMatch} + 1)
                                                        .arg(row.lastMatch);
    for (std::optional<EntrantId> replacement; const Change& change : action.changes) {
        if (change.kind != Change::Kind::Join || change.entrant != replacement)
            effects << changeText(tournament, change);
        replacement = change.kind == Change::Kind::Replace ? std::optional(change.opponent) : std::nullopt;
    }
    for (const auto& [entrant, ruling] : action.rulings) {
        if (ruling != Ruling::None)
            effects << tournament.nameOf(entrant) + ": " + keywordOf(ruling).label;
    }
    for (const auto& [match, entrant] : action.forfeits)
        effects << Text::tr("%1 forfeits match %2.").arg(tournament.nameOf(entrant), QString::number(match));
    effects.removeAll(QString());
    return effects.join(u'\n');
}

} // namespace

std::unique_ptr<Report> historyReport(const Tournament& tournament) {
    using Row = const HistoryRow&;
    std::vector<HistoryRow> rows;
    for (const Action& action : tournament.history()) {
        if (!rows.empty())
            rows.back().lastMatch = action.afterMatch;
        rows.push_back({action, static_cast<int>(tournament.results().size())});
    }
    for (const Action& action : tournament.undoneActions())
        rows.push_back({action});
    std::ranges::stable_sort(rows, {}, [](Row row) { return row.action.number; });
    auto report = std::make_unique<ListReport<HistoryRow>>(std::move(rows));
    report->addNumber("number", Text::tr("No."), [](Row row) { return Total{row.action.number}; });
    report->addWords("time", Text::tr("Time"), [](Row row) { return timeCell(row.action.time); });
    report->addWords("user", Text::tr("User"), [](Row row) { return row.action.user; });
    report->addWords("action", Text::tr("Action"), [](Row row) { return keywordOf(row.action.kind); });
    report->addWords("subject", Text::tr("Applies to"), [](Row row) { return row.action.subject; });
    report->addWords("detail", Text::tr("Detail"), [&](Row row) { return effectsOf(tournament, row); });
    report->addWords("reason", Text::tr("Reason"), [](Row row) { return row.action.reason; });
    report->addWords("undone_at", Text::tr("Undone at"),
                     [](Row row) { return timeCell(row.action.undoneAt); });
    report->addWords("undone_by", Text::tr("Undone by"), [](Row row) { return row.action.undoneBy; });
    return report;
}

} // namespace ringside
