#include "stats/CrossTable.h"

#include <set>

namespace ringside {
namespace {

double linkStrength(const HeadToHead& record) {
    return HeadToHead{record.won + 1, record.drawn, record.lost + 1}.score();
}

} // namespace

std::vector<Finish> finishesOf(const MatchResult& result) {
    std::vector<Finish> finishes;
    finishes.reserve(result.seats.size());
    for (const SeatResult& seat : result.seats) {
        const int rank = result.decidedBy == DecidedBy::Coin ? 1 : seat.rank;
        if (seat.lateAfter)
            continue;
        if (finishes.empty() || finishes.back().entrant != seat.entrant)
            finishes.push_back({seat.entrant, rank, true});
        finishes.back().hasForfeited &= seat.verdict != Verdict::Ok;
        finishes.back().rank = std::min(finishes.back().rank, rank);
    }
    return finishes;
}

std::vector<Finish> comparedFinishesOf(const MatchResult& result, int revision) {
    std::vector<Finish> finishes = finishesOf(result);
    for (Finish& finish : finishes)
        finish.hasForfeited &= revision >= 2;
    return finishes;
}

void addMeeting(HeadToHead& record, const Finish& own, const Finish& other) {
    if (own.hasForfeited)
        ++record.lost;
    else
        record.add(own.rank, other.rank);
}

void CrossTable::add(const MatchResult& result) {
    const std::vector<Finish> finishes = comparedFinishesOf(result, m_revision);
    for (const Finish& own : finishes) {
        m_records.resize(std::max<std::size_t>(m_records.size(), own.entrant + 1));
        for (const Finish& other : finishes) {
            if (other.entrant != own.entrant)
                addMeeting(m_records[own.entrant][other.entrant], own, other);
        }
    }
}

const std::map<EntrantId, HeadToHead>& CrossTable::recordsOf(EntrantId entrant) const {
    static const std::map<EntrantId, HeadToHead> none;
    return entrant < std::ssize(m_records) ? m_records[entrant] : none;
}

HeadToHead CrossTable::between(EntrantId entrant, EntrantId opponent) const {
    const auto record = recordsOf(entrant).find(opponent);
    return record == recordsOf(entrant).end() ? HeadToHead() : record->second;
}

double CrossTable::meanOf(EntrantId entrant) const {
    double sum = 0;
    for (const auto& [opponent, record] : recordsOf(entrant))
        sum += record.score();
    return recordsOf(entrant).empty() ? 0.5 : sum / static_cast<double>(recordsOf(entrant).size());
}

std::optional<EntrantId> CrossTable::worstOpponentOf(EntrantId entrant) const {
    const auto worst = std::ranges::min_element(recordsOf(entrant), {},
                                                [](const auto& record) { return record.second.score(); });
    return worst == recordsOf(entrant).end() ? std::nullopt : std::optional(worst->first);
}

std::vector<CrossTable::Cycle> CrossTable::strongestCycles(std::size_t max) const {
    constexpr std::size_t maxWins = 40;
    // Negated, so that the strongest sort first.
    std::vector<std::vector<std::pair<double, EntrantId>>> wins(m_records.size());
    for (EntrantId entrant = 0; entrant < std::ssize(m_records); ++entrant) {
        for (const auto& [opponent, record] : m_records[entrant]) {
            if (record.won > record.lost)
                wins[entrant].emplace_back(-linkStrength(record), opponent);
        }
        std::ranges::sort(wins[entrant]);
        wins[entrant].resize(std::min(wins[entrant].size(), maxWins));
    }
    std::set<std::pair<double, std::array<EntrantId, 3>>> best;
    for (EntrantId first = 0; first < std::ssize(wins); ++first) {
        for (const auto& [firstLink, second] : wins[first]) {
            for (const auto& [secondLink, third] : wins[second]) {
                const double weakest =
                    std::max({firstLink, secondLink, -linkStrength(between(third, first))});
                std::array cycle{first, second, third};
                std::ranges::rotate(cycle, std::ranges::min_element(cycle));
                if (weakest < -0.5 && best.emplace(weakest, cycle).second && best.size() > max)
                    best.erase(std::prev(best.end()));
            }
        }
    }
    std::vector<Cycle> cycles;
    cycles.reserve(best.size());
    for (const auto& [weakest, entrants] : best)
        cycles.push_back({entrants, -weakest});
    return cycles;
}

} // namespace ringside
