#include "support/Simulated.h"

#include "games/Game.h"
#include "model/Fillers.h"
#include "support/Fixtures.h"

namespace ringside::test {

Tournament unplayed(const QString& format, int students, const SettingValues& values, const QString& game,
                    int guests, Seed seed) {
    std::vector<Entrant> entrants(students + guests, {.isChecked = true, .isBuilt = true});
    for (int index = 0; Entrant & entrant : entrants) {
        entrant.name = index < students ? QString("s%1").arg(index) : QString("g%1").arg(index - students);
        if (index++ < students)
            entrant.submission = {Submission::Role::Student, {{entrant.name, entrant.name, entrant.name}}};
    }
    const Rules rules(findGame(game), findFormat(format, findGame(game)), values, seed);
    return {rules, withFillers(rules, entrants)};
}

Merit byChance(Seed seed) {
    return [random = Random(seed)](const ScheduledMatch& /*table*/, int /*seat*/) mutable {
        return random.below(8) == 0 ? -1 : random.below(3);
    };
}

int byEntryOrder(const ScheduledMatch& table, int seat) {
    return maxEntrants - table.entrants[seat];
}

void playOut(Tournament& tournament, const Merit& merit, int results) {
    tournament.requirePlayableField();
    for (; results > 0 && !tournament.isFinished(); --results) {
        const ScheduledMatch& table = tournament.schedule()->pending().front();
        MatchResult result = table.isBye ? MatchResult::bye(table) : MatchResult::unplayed(table);
        std::vector<int> merits;
        for (SeatResult& seat : result.seats) {
            merits.push_back(table.isBye ? 0 : merit(table, static_cast<int>(merits.size())));
            seat.verdict = merits.back() < 0 ? Verdict::Crash : Verdict::Ok;
            seat.score = std::max(merits.back(), 0);
        }
        for (int seat = 0; const int rank : ranksBy(merits))
            result.seats[seat++].rank = rank;
        if (table.replays && !result.winner()) {
            result.decidedBy = DecidedBy::Coin;
            result.seats[table.slot.number % 2].rank = 2;
        }
        tournament.record(result);
    }
}

Tournament playedOut(Tournament tournament, const Merit& merit) {
    playOut(tournament, merit);
    return tournament;
}

QString namesInOrder(const Tournament& tournament) {
    QStringList names;
    for (const Standing& place : tournament.schedule()->standings())
        names << tournament.nameOf(place.entrant);
    return names.join(u' ');
}

} // namespace ringside::test
