#include "core/Match.h"

#include <algorithm>

namespace ringside {

namespace {

constexpr int sectionCodes = 8;

} // namespace

int Slot::partCode() const {
    return static_cast<int>(section) + sectionCodes * (stage + maxStages * group);
}

bool Slot::setPartCode(qint64 code) {
    if (code < 0 || code >= qint64{sectionCodes} * maxStages * maxGroups ||
        code % sectionCodes > static_cast<int>(Section::Late))
        return false;
    section = static_cast<Section>(code % sectionCodes);
    stage = static_cast<int>(code / sectionCodes % maxStages);
    group = static_cast<int>(code / sectionCodes / maxStages);
    return true;
}

bool Slot::isSameTable(const Slot& other) const {
    return partCode() == other.partCode() && round == other.round && table == other.table;
}

Seed matchSeed(Seed tournament, SeedPurpose purpose, const Slot& slot, int playthrough, int seat) {
    // A rotated deal is the same cards.
    const int rotation = purpose == SeedPurpose::Deal ? 0 : slot.rotation;
    const int part = slot.section == Section::Late ? Slot().partCode() : slot.partCode();
    return deriveSeed(tournament, purpose,
                      {part, slot.round, slot.table, slot.deal, rotation, playthrough, seat});
}

void ScheduledMatch::seatCopies(int copies) {
    if (copies == 1)
        return;
    std::vector<EntrantId> seats;
    for (const EntrantId entrant : entrants)
        seats.insert(seats.end(), isBye ? 1 : copies, entrant);
    entrants = std::move(seats);
}

MatchResult MatchResult::unplayed(const ScheduledMatch& table) {
    MatchResult result{table.slot, DecidedBy::Play, {}};
    result.seats.reserve(table.entrants.size());
    for (const EntrantId entrant : table.entrants)
        result.seats.push_back({entrant});
    return result;
}

MatchResult MatchResult::bye(const ScheduledMatch& table) {
    return {table.slot, DecidedBy::Bye, {{table.entrants.front()}}};
}

std::vector<EntrantId> MatchResult::entrants() const {
    std::vector<EntrantId> entrants;
    for (const SeatResult& seat : seats) {
        if (entrants.empty() || entrants.back() != seat.entrant)
            entrants.push_back(seat.entrant);
    }
    return entrants;
}

std::optional<EntrantId> MatchResult::winningEntrant() const {
    std::optional<EntrantId> leader;
    for (const SeatResult& seat : seats) {
        if (seat.rank != 1)
            continue;
        if ((leader && leader != seat.entrant) ||
            (seat.verdict != Verdict::Ok && decidedBy != DecidedBy::Coin))
            return std::nullopt;
        leader = seat.entrant;
    }
    return leader;
}

std::optional<int> MatchResult::winner() const {
    if (std::ranges::count(seats, 1, &SeatResult::rank) != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find(seats, 1, &SeatResult::rank) - seats.begin());
}

bool Playthrough::lacksFrames() const {
    return frames.empty() &&
           std::ranges::count(exchange, ProtocolLine::Direction::FrameShown, &ProtocolLine::direction) > 0;
}

} // namespace ringside
