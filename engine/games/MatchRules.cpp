#include "games/MatchRules.h"

namespace ringside {

SeatRange MatchRules::tableSize() const {
    const auto [min, max] = seats();
    return {(min + copies() - 1) / copies(), max / copies()};
}

MatchSetup MatchRules::setupFor(const Slot& slot, const std::vector<SeatResult>& seats,
                                int playthrough) const {
    MatchSetup setup{&settings, {}, matchSeed(seed, SeedPurpose::Deal, slot, playthrough), {}, revision};
    for (const SeatResult& seat : seats) {
        if (seat.lateAfter)
            setup.lateSeats.push_back(*seat.lateAfter);
        else
            setup.entrants.push_back(seat.entrant);
    }
    return setup;
}

MatchSetup MatchRules::setupFor(const MatchRecord& record, int playthrough) const {
    return setupFor(record.result.slot, record.result.seats, playthrough);
}

BotFiles MatchRules::supportFiles() const {
    BotFiles files = support;
    for (BotFile& file : game->supportFiles()) {
        if (std::ranges::count(support, file.path, &BotFile::path) == 0)
            files.push_back(std::move(file));
    }
    return files;
}

} // namespace ringside
