#include "export/site/MatchLists.h"

#include "core/Text.h"
#include "export/MatchLog.h"
#include "export/site/SiteFigures.h"

#include <QDateTime>

#include <ranges>

namespace ringside {
namespace {

Keyword resultFor(const MatchResult& result, EntrantId entrant) {
    Tally tally;
    tally.add(result, entrant);
    if (tally.forfeits > 0)
        return {"forfeit", keywordOf(DecidedBy::Forfeit).label};
    if (result.isBye())
        return keywordOf(DecidedBy::Bye);
    if (tally.won > 0)
        return {"won", Text::tr("Won")};
    return tally.lost > 0 ? Keyword{"lost", Text::tr("Lost")} : Keyword{"drawn", Text::tr("Drawn")};
}

QString tallyText(const Tally& tally) {
    return Text::tr("Won %1, drawn %2, lost %3.").arg(tally.won).arg(tally.drawn).arg(tally.lost) +
           (tally.forfeits == 0 ? QString() : u' ' + Text::tr("Forfeits: %1.").arg(tally.forfeits));
}

QString dayOf(const QString& time) {
    return QDateTime::fromString(time, Qt::ISODate).toLocalTime().date().toString(Qt::ISODate);
}

/// Without the details of a problem, which quote the bot.
QVariantMap versionsSection(std::vector<BotVersion> versions, bool hasRounds, const SiteLinks& links) {
    using Row = const BotVersion&;
    std::ranges::reverse(versions);
    ListReport<BotVersion> report(std::move(versions));
    report.addNumber("version", Text::tr("Version"), [](Row row) { return Total{row.number}; });
    report.addWords("added", Text::tr("Added at"), [](Row row) { return dayOf(row.time); });
    report.addWords("outcome", Text::tr("Outcome"), [](Row row) {
        const bool saysWhy = row.fate == BotVersion::Fate::Rejected && !row.bot.findings.empty();
        return row.fateKeyword().label +
               (saysWhy ? " (" + row.bot.findings.front().keyword().label + u')' : QString());
    });
    report.addWords("rounds", Text::tr("Rounds"), [](Row row) {
        return row.matches == 0
                   ? QString()
                   : QString::number(row.firstRound) +
                         (row.lastRound > row.firstRound ? "–" + QString::number(row.lastRound) : QString());
    });
    return tableSection(Text::tr("Versions"), report,
                        QStringList{"version", "added", "outcome", "rounds"}.first(hasRounds ? 4 : 3), links);
}

} // namespace

QString dayOfMatch(const Tournament& tournament, int match) {
    for (const Action& action : tournament.history() | std::views::reverse) {
        if (action.kind == ActionKind::Play && action.afterMatch < match)
            return dayOf(action.time);
    }
    return {};
}

void MatchLists::add(const MatchResult& result, const QString& summary) {
    for (const EntrantId entrant : result.entrants())
        m_placesOf[entrant].push_back(m_matches.size());
    m_matches.push_back({result, summary});
}

QVariantMap MatchLists::entryFor(const Listed& match, std::optional<EntrantId> entrant) const {
    Keyword result = entrant ? resultFor(match.result, *entrant) : Keyword();
    if (!m_tournament.counts(match.result))
        result = {{}, Text::tr("Does not count")};
    return {{"href", m_links.addressOf(match.result.slot.number)},
            {"title", matchTitle(m_tournament, match.result.slot)},
            {"summary", match.summary},
            {"mark", result.key},
            {"result", result.label}};
}

QVariantMap MatchLists::entrantPage(const Standing& place, const std::vector<BotVersion>& versions) const {
    const auto own = m_placesOf.find(place.entrant);
    const std::span<const std::size_t> places =
        own == m_placesOf.end() ? std::span<const std::size_t>() : own->second;
    QVariantList rounds;
    for (auto next = places.rbegin(); next != places.rend();) {
        const QString name = m_tournament.roundName(m_matches[*next].result.slot);
        QVariantList matches;
        Tally tally;
        for (; next != places.rend() && m_tournament.roundName(m_matches[*next].result.slot) == name;
             ++next) {
            matches.prepend(entryFor(m_matches[*next], place.entrant));
            if (m_tournament.counts(m_matches[*next].result))
                tally.add(m_matches[*next].result, place.entrant);
        }
        rounds << QVariantMap{{"heading", capitalised(name)},
                              {"tally", tallyText(tally)},
                              {"matches", matches},
                              {"isOpen", rounds.isEmpty() || places.size() <= 30}};
    }
    std::vector<BotVersion> ownVersions;
    std::ranges::copy_if(versions, std::back_inserter(ownVersions),
                         [&](const BotVersion& version) { return version.entrant == place.entrant; });
    const bool isLadder = m_tournament.rules().format->takesChanges();
    QStringList record{Text::tr("Rank %1.").arg(place.rank), tallyText(m_tournament.tallyOf(place.entrant))};
    if (!place.note.label.isEmpty())
        record << place.note.label + u'.';
    if (!place.tieBreak.label.isEmpty())
        record << Text::tr("Tie-break: %1.").arg(place.tieBreak.label);
    return {{"title", m_tournament.nameOf(place.entrant)},
            {"record", record.join(u' ')},
            {"rounds", rounds},
            {"versions", isLadder || ownVersions.size() > 1 ? versionsSection(ownVersions, isLadder, m_links)
                                                            : QVariantMap()}};
}

QVariantMap MatchLists::roundPage(std::span<const Listed> matches, const LadderState& ladder) const {
    const Slot& last = matches.back().result.slot;
    std::map<EntrantId, Tally> tallies;
    QVariantList entries;
    for (const Listed& match : matches) {
        entries << entryFor(match, {});
        for (const EntrantId entrant :
             m_tournament.counts(match.result) ? match.result.entrants() : std::vector<EntrantId>())
            tallies[entrant].add(match.result, entrant);
    }
    const std::vector<EntrantId>& order = ladder.history[std::min(last.round, ladder.roundsDone())];
    ListReport<EntrantId> report(order, [](EntrantId entrant) { return RowSubject{entrant}; });
    report.addNumber("rank", Text::tr("Position"), [&](EntrantId entrant) {
        return Total{std::ranges::find(order, entrant) - order.begin() + 1};
    });
    report.addWords("name", Text::tr("Name"),
                    [&](EntrantId entrant) { return m_tournament.nameOf(entrant); });
    for (const auto& [key, title, count] : {std::tuple("won", Text::tr("Won"), &Tally::won),
                                            {"drawn", Text::tr("Drawn"), &Tally::drawn},
                                            {"lost", Text::tr("Lost"), &Tally::lost},
                                            {"forfeits", Text::tr("Forfeits"), &Tally::forfeits}})
        report.addNumber(key, title, [&tallies, count = count](EntrantId entrant) {
            return Total{tallies[entrant].*count};
        });
    QVariantMap results = tableSection(Text::tr("Results"), report,
                                       {"rank", "name", "won", "drawn", "lost", "forfeits"}, m_links);
    results["caption"] = Text::tr("The positions after this round, and the matches of this round only.");
    return {{"title", capitalised(m_tournament.roundName(last))},
            {"date", dayOfMatch(m_tournament, last.number)},
            {"results", results},
            {"matchesHeading", Text::tr("Matches")},
            {"matches", entries}};
}

std::vector<std::pair<QString, QVariantMap>> MatchLists::roundPages() const {
    constexpr std::size_t maxRounds = 100;
    std::vector<std::pair<QString, QVariantMap>> pages;
    if (!m_tournament.rules().format->takesChanges())
        return pages;
    const LadderState ladder = m_tournament.schedule()->ladderState();
    for (auto end = m_matches.end(); end != m_matches.begin() && pages.size() < maxRounds;) {
        const int round = end[-1].result.slot.round;
        const auto first = std::ranges::lower_bound(
            m_matches, round, {}, [](const Listed& match) { return match.result.slot.round; });
        if (first != m_matches.begin() || m_links.firstMatch() == 1)
            pages.emplace_back(QString("round-%1.html").arg(round), roundPage({first, end}, ladder));
        end = first;
    }
    return pages;
}

} // namespace ringside
