#include "run/RuledResults.h"

#include "model/Tournament.h"

namespace ringside {

MatchRecord forfeitedBy(EntrantId entrant, const MatchRecord& match, const Message& cause) {
    MatchRecord record{match.result, {Playthrough()}};
    std::vector<SeatResult>& seats = record.result.seats;
    const int others =
        static_cast<int>(std::ssize(seats) - std::ranges::count(seats, entrant, &SeatResult::entrant));
    record.result.decidedBy = others > 1 ? DecidedBy::Play : DecidedBy::Forfeit;
    for (SeatResult& seat : seats) {
        SeatNote& note = record.playthroughs.back().notes.emplace_back();
        seat = {.entrant = seat.entrant, .lateAfter = seat.lateAfter};
        if (seat.entrant != entrant)
            continue;
        seat.rank = others + 1;
        seat.verdict = Verdict::Illegal;
        note = {seat.verdict, cause};
    }
    for (const QString& line : match.gameFailure.text().split(u'\n', Qt::SkipEmptyParts))
        record.playthroughs.back().exchange.push_back(
            {ProtocolLine::Direction::RefereeOnly, 0, line.toUtf8()});
    return record;
}

bool seatsDisqualified(const Tournament& tournament, const MatchResult& result) {
    return !result.isBye() && std::ranges::any_of(result.seats, [&](const SeatResult& seat) {
        return tournament.isDisqualifiedAt(seat.entrant, result.slot.number);
    });
}

MatchRecord withDisqualifications(const Tournament& tournament, MatchRecord record) {
    if (!seatsDisqualified(tournament, record.result))
        return record;
    const auto isOut = [&](const SeatResult& seat) {
        return tournament.isDisqualifiedAt(seat.entrant, record.result.slot.number);
    };
    const std::vector<SeatResult> played = record.result.seats;
    if (record.result.entrants().size() == 2 || !record.gameFailure.isEmpty())
        return {forfeitedBy(std::ranges::find_if(played, isOut)->entrant, record, {}).result};
    for (SeatResult& seat : record.result.seats) {
        seat.rank = 1 + static_cast<int>(std::ranges::count_if(played, [&](const SeatResult& other) {
                        return !isOut(other) && (isOut(seat) || other.rank < seat.rank);
                    }));
        seat.verdict = isOut(seat) ? Verdict::Illegal : seat.verdict;
    }
    return record;
}

} // namespace ringside
