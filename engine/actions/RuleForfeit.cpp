#include "actions/RuleForfeit.h"

#include "core/Error.h"
#include "core/Text.h"
#include "store/TournamentFile.h"

namespace ringside {

namespace {

MatchRecord forfeitedBy(EntrantId entrant, const MatchRecord& waiting) {
    MatchRecord record{waiting.result, {Playthrough()}};
    std::vector<SeatResult>& seats = record.result.seats;
    const int others =
        static_cast<int>(std::ssize(seats) - std::ranges::count(seats, entrant, &SeatResult::entrant));
    record.result.decidedBy = others > 1 ? DecidedBy::Play : DecidedBy::Forfeit;
    for (SeatResult& seat : seats) {
        SeatNote& note = record.playthroughs.back().notes.emplace_back();
        if (seat.entrant != entrant)
            continue;
        seat = {entrant, 0, others + 1, Verdict::Illegal};
        note = {seat.verdict,
                Text::deferred("the game failed, and the organiser ruled that this bot caused it")};
    }
    for (const QString& line : waiting.gameFailure.text().split(u'\n'))
        record.playthroughs.back().exchange.push_back(
            {ProtocolLine::Direction::RefereeOnly, 0, line.toUtf8()});
    return record;
}

} // namespace

QString ruleForfeit(const QString& path, EntrantId entrant, std::optional<int> match) {
    TournamentFile file(path, TournamentFile::Access::Write);
    const Tournament tournament = file.load(Tournament::Keeps::Standings);
    Action action{ActionKind::Forfeit, tournament.nameOf(entrant)};
    ActionData data;
    for (const MatchRecord& waiting : tournament.waitingMatches()) {
        const int number = waiting.result.slot.number;
        if (number == match.value_or(number) &&
            std::ranges::count(waiting.result.seats, entrant, &SeatResult::entrant) > 0) {
            action.forfeits[number] = entrant;
            data.heldMatches.push_back(forfeitedBy(entrant, waiting));
        }
    }
    if (action.forfeits.empty())
        throw UsageError(Text::tr("%1 has no such match waiting for a decision.").arg(action.subject));
    file.addAction(action, data);
    return Text::tr("%1 forfeits %n match(es).", nullptr, static_cast<int>(action.forfeits.size()))
        .arg(action.subject);
}

} // namespace ringside
