#include "core/Match.h"

#include <algorithm>

namespace ringside {

Seed tableSeed(Seed tournament, Chance purpose, const Slot& slot, int attempt, int seat) {
    return deriveSeed(tournament, purpose,
                      {static_cast<int>(slot.stage), slot.round, slot.table, attempt, seat});
}

void Table::seatCopies(int copies) {
    std::vector<EntrantId> seats;
    for (const EntrantId entrant : entrants)
        seats.insert(seats.end(), isBye ? 1 : copies, entrant);
    entrants = std::move(seats);
}

MatchResult MatchResult::unplayed(const Table& table) {
    MatchResult result{table.slot, DecidedBy::Play, {}};
    for (const EntrantId entrant : table.entrants)
        result.seats.push_back({entrant});
    return result;
}

MatchResult MatchResult::bye(const Table& table) {
    return {table.slot, DecidedBy::Bye, {{table.entrants.front()}}};
}

std::optional<int> MatchResult::winner() const {
    if (std::ranges::count(seats, 1, &SeatResult::rank) != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find(seats, 1, &SeatResult::rank) - seats.begin());
}

} // namespace ringside
