#include "bench/Bench.h"
#include "bench/Measures.h"
#include "support/Fixtures.h"

#include <QFile>

namespace ringside::bench {
namespace {

constexpr auto heapUsingBot = R"(int *seen;
rps player_x(int round, rps *myhist, rps *opphist) {
    if (round == 0) seen = calloc(4, sizeof *seen);
    return (++seen[opphist[round - 1]] + rand()) % 3;
})";

constexpr auto longHistoryBot = R"(static int wins[1 << 18];
rps player_x(int round, rps *myhist, rps *opphist) {
    wins[round + 1] = wins[round] + (myhist[round - 1] == (opphist[round - 1] + 1) % 3);
    return (wins[round + 1] + rand()) % 3;
})";

constexpr auto hashTableBot = R"(static int seen[1 << 18];
static unsigned context;
rps player_x(int round, rps *myhist, rps *opphist) {
    context = context * 31 + myhist[round - 1] * 4 + opphist[round - 1];
    return (++seen[context % (1 << 18)] + rand()) % 3;
})";

struct Cost {
    double microseconds = 0;
    Footprint tenth;
    Footprint whole;
};

/// Of each extra match of the bot against itself.
Cost costOf(const QByteArray& source, int rounds, int matches) {
    const test::Scratch scratch;
    const QString bot = scratch.write("player_x.c", source + "\nregister_player(player_x, \"x\");\n");
    const auto play = [&](int repeats) {
        QFile::remove(scratch.filePath("t"));
        return watchCli({"run", scratch.filePath("t"), bot, bot, "--format", "round-robin", "--jobs", "1",
                         "--set", "rounds=" + QString::number(rounds), "--set",
                         "repeats=" + QString::number(repeats)},
                        200);
    };
    play(1);
    const Footprint tenth = play(matches / 10);
    const Footprint whole = play(matches);
    return {(whole.seconds - tenth.seconds) / (0.9 * matches) * 1e6, tenth, whole};
}

} // namespace

void largeBots() {
    const OneCore oneCore;
    const double trip = pipeRoundTrip();
    report("A pipe round trip, on one core", trip, "µs");
    const Cost heap = costOf(heapUsingBot, 50, 50'000);
    report("One more match of lab bots that use the heap", heap.microseconds / trip, "trips", "30");
    reportTenfold(heap.tenth, heap.whole);
    const Cost history = costOf(longHistoryBot, 1000, 4000);
    report("A move with 1 MiB of variables, written in order", history.microseconds / 2000 / trip, "trips",
           "0.3");
    reportTenfold(history.tenth, history.whole);
    const Cost table = costOf(hashTableBot, 1000, 150);
    report("The same, written all over", table.microseconds / 2000 / trip, "trips", "0.3");
}

} // namespace ringside::bench
