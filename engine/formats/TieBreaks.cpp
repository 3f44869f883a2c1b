#include "formats/TieBreaks.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QRegularExpression>

namespace ringside {

namespace {

using TieRule = TieBreaks::Rule;

std::vector<TieRule> tieRulesOf(const QString& text) {
    static const QRegularExpression separator("[,; ]+");
    QStringList keys;
    for (int rule = 0; rule <= static_cast<int>(TieRule::Lot); ++rule)
        keys << TieBreaks::keywordOf(static_cast<TieRule>(rule)).key;
    std::vector<TieRule> rules;
    for (const QString& key : text.toLower().split(separator, Qt::SkipEmptyParts)) {
        if (!keys.contains(key))
            throw UsageError(
                Text::tr("There is no tie-break \"%1\". Use any of these: %2.").arg(key, keys.join(", ")));
        rules.push_back(static_cast<TieRule>(keys.indexOf(key)));
    }
    return rules;
}

Seed lotOf(Seed seed, EntrantId entrant) {
    return deriveSeed(seed, SeedPurpose::Coin, {entrant});
}

/// Calls `visit` with each run of two or more that share a rank.
void forEachTie(std::span<Standing> standings, const std::function<void(std::span<Standing>)>& visit) {
    for (auto first = standings.begin(); first != standings.end();) {
        const auto end = std::find_if(first, standings.end(),
                                      [&](const Standing& place) { return place.rank != first->rank; });
        if (end - first > 1)
            visit({first, end});
        first = end;
    }
}

} // namespace

TieBreaks::TieBreaks(const PairingSetup& setup)
    : m_rules(tieRulesOf(setup.settings->text("tie-breaks"))), m_seed(setup.seed) {}

SettingSpec TieBreaks::setting() {
    return SettingSpec::words(
        "tie-breaks", {}, Text::tr("Tie-breaks"),
        Text::tr("What parts bots that are level, in order. Any of: head-to-head, wins, score, "
                 "score-difference, buchholz, sonneborn-berger, forfeits, lot."),
        tieRulesOf);
}

Keyword TieBreaks::keywordOf(Rule rule) {
    const std::array keywords{Keyword{"head-to-head", Text::tr("Matches between them")},
                              Keyword{"wins", Text::tr("Most wins")},
                              Keyword{"score", Text::tr("Total score")},
                              Keyword{"score-difference", Text::tr("Score difference")},
                              Keyword{"buchholz", Text::tr("Buchholz")},
                              Keyword{"sonneborn-berger", "Sonneborn-Berger"},
                              Keyword{"forfeits", Text::tr("Fewest forfeits")},
                              Keyword{"lot", Text::tr("Drawn by lot")}};
    return keywords.at(static_cast<std::size_t>(rule));
}

void TieBreaks::add(const MatchResult& result) {
    if (isEmpty() || result.isBye())
        return;
    m_meetings.add(result);
    Total allScores = 0;
    for (const SeatResult& seat : result.seats)
        allScores += seat.score;
    for (const SeatResult& seat : result.seats) {
        Record& record = m_records[seat.entrant];
        record.score += seat.score;
        record.difference += Total{seat.score} * std::ssize(result.seats) - allScores;
        record.forfeits += seat.verdict == Verdict::Ok ? 0 : 1;
    }
    if (const std::optional<EntrantId> winner = result.winningEntrant())
        ++m_records[*winner].wins;
}

Total TieBreaks::valueOf(Rule rule, EntrantId entrant, const std::set<EntrantId>& level,
                         const std::function<qint64(EntrantId)>& points) const {
    const auto overOpponents = [&](const auto& term) {
        Total sum = 0;
        for (const auto& [opponent, record] : m_meetings.recordsOf(entrant))
            sum += term(opponent, record);
        return sum;
    };
    const Record own = m_records.contains(entrant) ? m_records.at(entrant) : Record();
    switch (rule) {
    case Rule::HeadToHead:
        return overOpponents([&](EntrantId opponent, const HeadToHead& record) {
            return level.contains(opponent) ? record.won - record.lost : 0;
        });
    case Rule::Wins:
        return own.wins;
    case Rule::Score:
        return own.score;
    case Rule::ScoreDifference:
        return own.difference;
    case Rule::Buchholz:
        return overOpponents([&](EntrantId opponent, const HeadToHead& record) {
            return Total{points(opponent)} * record.played();
        });
    case Rule::SonnebornBerger:
        return overOpponents([&](EntrantId opponent, const HeadToHead& record) {
            return Total{points(opponent)} * (2 * record.won + record.drawn);
        });
    case Rule::Forfeits:
        return -own.forfeits;
    default:
        return lotOf(m_seed, entrant);
    }
}

// Those whom a rule leaves level start again from the first rule, among themselves.
void TieBreaks::part(std::span<Standing> level, const std::function<qint64(EntrantId)>& points) const {
    std::set<EntrantId> members;
    for (const Standing& place : level)
        members.insert(place.entrant);
    for (const Rule rule : m_rules) {
        std::map<EntrantId, Total> values;
        for (const EntrantId entrant : members)
            values[entrant] = valueOf(rule, entrant, members, points);
        std::vector<Standing> ranked(level.begin(), level.end());
        rankStandings(ranked, [&](EntrantId entrant) { return values.at(entrant); });
        if (ranked.back().rank == 1)
            continue;
        const int ahead = level.front().rank - 1;
        for (Standing& place : ranked) {
            place.rank += ahead;
            place.tieBreak = keywordOf(rule);
        }
        std::ranges::move(ranked, level.begin());
        apply(level, points);
        return;
    }
}

void TieBreaks::apply(std::span<Standing> standings, const std::function<qint64(EntrantId)>& points) const {
    // Before any match, a lot would give away its draw.
    if (!m_records.empty())
        forEachTie(standings, [&](std::span<Standing> level) { part(level, points); });
}

void breakTiesByLot(std::span<Standing> standings, Seed seed) {
    forEachTie(standings, [seed](std::span<Standing> level) {
        int rank = level.front().rank;
        std::ranges::sort(level, std::greater{},
                          [seed](const Standing& place) { return lotOf(seed, place.entrant); });
        for (Standing& place : level) {
            place.rank = rank++;
            place.tieBreak = TieBreaks::keywordOf(TieRule::Lot);
        }
    });
}

} // namespace ringside
