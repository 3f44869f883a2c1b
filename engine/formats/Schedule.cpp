#include "formats/Schedule.h"

#include "core/Error.h"
#include "core/Text.h"
#include "formats/Baselines.h"

#include <algorithm>

namespace ringside {
namespace {

bool isResultOf(const MatchResult& result, const ScheduledMatch& table) {
    const auto firstLate =
        std::ranges::find_if(result.seats, [](const SeatResult& seat) { return seat.lateAfter.has_value(); });
    const bool areAllLate = std::all_of(firstLate, result.seats.end(),
                                        [](const SeatResult& seat) { return seat.lateAfter.has_value(); });
    return areAllLate && result.slot == table.slot && result.isBye() == table.isBye &&
           (!table.replays || result.winner()) &&
           std::ranges::equal(std::span(result.seats.begin(), firstLate), table.entrants, {},
                              &SeatResult::entrant);
}

} // namespace

Schedule::Schedule(std::unique_ptr<Pairing> pairing, int copies, std::vector<EntrantId> seatFillers,
                   int tableSize)
    : m_pairing(std::move(pairing)),
      m_copies(copies),
      m_seatFillers(std::move(seatFillers)),
      m_tableSize(tableSize) {
    askForMatches();
}

void Schedule::record(const MatchResult& result) {
    if (m_pending.empty() || !isResultOf(result, m_pending.front()))
        throw Error(Text::tr("Match %1 does not match the tournament's schedule.").arg(result.slot.number));
    if (!result.slot.isUnranked())
        m_pairing->record(result);
    m_played += result.isBye() ? 0 : 1;
    m_pending.pop_front();
    if (m_pending.empty())
        askForMatches();
    if (m_pending.empty())
        appendLateMatches();
}

void Schedule::planAhead(std::size_t count) {
    for (std::size_t before = 0;
         m_pairing->plansAhead() && m_pending.size() < count && m_pending.size() > before;) {
        before = m_pending.size();
        askForMatches();
    }
}

void Schedule::apply(const Change& change) {
    using Kind = Change::Kind;
    const bool isJoin = change.kind == Kind::Join && takesLatecomers();
    const bool fits = change.kind == Kind::MoreMatches
                          ? hasFinalStandings()
                          : isBetweenRounds() || isJoin || change.kind == Kind::MoreRounds ||
                                (change.removesEntrant() && (takesLatecomers() || !change.voidsResults()));
    if (!fits)
        throw Error(Text::tr("A change after match %1 does not match the tournament's schedule.")
                        .arg(change.afterMatch));
    if (change.kind == Kind::MoreMatches) {
        addExtraMatches(change);
        return;
    }
    if (change.kind == Kind::Disqualify)
        m_disqualified.push_back(change.entrant);
    const bool seatsAgain =
        isBetweenRounds() || (isJoin && !m_pending.empty() && m_pending.front().slot.stage > 0);
    m_pairing->apply(change);
    if (seatsAgain)
        seatRoundAgain();
    else if (isJoin && hasFinalStandings())
        askForMatches();
}

void Schedule::useSettingsOf(const PairingSetup& setup, int copies) {
    if (!isBetweenRounds())
        throw Error(
            Text::tr("A change after match %1 does not match the tournament's schedule.").arg(m_played));
    m_copies = copies;
    m_pairing->useSettingsOf(setup);
    seatRoundAgain();
}

void Schedule::seatRoundAgain() {
    m_lastNumber -= static_cast<int>(std::exchange(m_pending, {}).size());
    askForMatches();
}

std::vector<Standing> Schedule::standings() const {
    std::vector<Standing> standings = m_pairing->standings();
    const std::size_t figures = standings.empty() ? 0 : standings.front().figures.size();
    for (const EntrantId entrant : m_disqualified) {
        const auto own = std::ranges::find(standings, entrant, &Standing::entrant);
        if (own == standings.end())
            continue;
        for (auto below = own + 1; below != standings.end(); ++below)
            below->rank -= below->rank > own->rank ? 1 : 0;
        standings.erase(own);
    }
    for (const int last = static_cast<int>(standings.size()) + 1; const EntrantId entrant : m_disqualified)
        standings.push_back({.entrant = entrant,
                             .rank = last,
                             .note = keywordOf(Absence::Disqualified),
                             .figures = std::vector<Cell>(figures),
                             .isContender = false});
    return standings;
}

double Schedule::matchesPerEntrant() const {
    const auto match = std::ranges::find(m_pending, false, &ScheduledMatch::isBye);
    const std::size_t seats = match == m_pending.end() ? 0 : match->entrants.size() / m_copies;
    return static_cast<double>(expectedMatches() * seats) / static_cast<double>(standings().size());
}

void Schedule::askForMatches() {
    for (ScheduledMatch& table : m_pairing->nextMatches())
        append(std::move(table));
}

std::vector<EntrantId> Schedule::seatsFor(const Change& change) const {
    std::vector<EntrantId> seats{change.entrant, change.opponent};
    for (const EntrantId filler : m_seatFillers) {
        if (std::ssize(seats) < m_tableSize && std::ranges::count(seats, filler) == 0)
            seats.push_back(filler);
    }
    return seats;
}

void Schedule::addExtraMatches(const Change& change) {
    const std::vector<EntrantId> seats = seatsFor(change);
    int& played = m_extraOfPair[{change.entrant, change.opponent}];
    for (int match = 0; match < change.rounds; ++match)
        append(baselineMatch({.section = Section::Extra, .table = change.opponent}, seats, played++));
    m_extraMatches += change.rounds;
}

void Schedule::addLateMatches(const Change& change, int round) {
    m_lateMatches.emplace_back(change, round);
    m_extraMatches += change.rounds;
    if (hasFinalStandings())
        appendLateMatches();
}

void Schedule::appendLateMatches() {
    for (const auto& [change, round] : std::exchange(m_lateMatches, {})) {
        const std::vector<EntrantId> seats = seatsFor(change);
        for (int match = 0; match < change.rounds; ++match)
            append(baselineMatch({.section = Section::Late, .round = round}, seats, match));
    }
}

void Schedule::append(ScheduledMatch table) {
    table.slot.number = ++m_lastNumber;
    table.seatCopies(m_copies);
    m_pending.push_back(std::move(table));
}

} // namespace ringside
