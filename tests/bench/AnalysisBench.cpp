#include "bench/Bench.h"
#include "stats/Ratings.h"
#include "support/Fixtures.h"

#include <QElapsedTimer>

namespace ringside::bench {
namespace {

constexpr int benchedEntrants = 1000;

/// The lower entrant is the stronger.
bool firstWins(int first, int second, Random& random) {
    return random.below(1'000'000) < 1'000'000 / (1 + std::exp((first - second) / 300.0));
}

/// The slowest of `rounds`, each with the recording of its last result.
double slowestSwissRound(int rounds) {
    const Game& game = findGame("rps");
    Tournament tournament(
        Rules(game, findFormat("swiss", game), {{"swiss-rounds", QString::number(rounds)}}, 1),
        std::vector<Entrant>(benchedEntrants, {.isChecked = true, .isBuilt = true}));
    Random random(1);
    double slowest = 0;
    while (!tournament.isFinished()) {
        MatchResult result = MatchResult::unplayed(tournament.schedule()->pending().front());
        result.seats[firstWins(result.seats[0].entrant, result.seats[1].entrant, random) ? 1 : 0].rank = 2;
        QElapsedTimer timer;
        timer.start();
        tournament.record(result);
        slowest = std::max(slowest, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return slowest;
}

} // namespace

void largeAnalysis() {
    Random random(1);
    Rankings rankings;
    while (rankings.size() < 500'000) {
        const int first = random.below(benchedEntrants);
        const int second = (first + 1 + random.below(benchedEntrants - 1)) % benchedEntrants;
        rankings.add({{first, firstWins(first, second, random) ? 0 : 2}, {second, 1}});
    }
    report("Ratings for 1,000 entrants over 500,000 matches",
           medianSeconds([&] { fitRatings(benchedEntrants, rankings, 1); }), "s", "3");
    report("The slowest of 200 Swiss rounds of 1,000", slowestSwissRound(200), "s", "1");
}

} // namespace ringside::bench
