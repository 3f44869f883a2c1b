#include "bench/Bench.h"
#include "bench/Measures.h"
#include "support/Fixtures.h"

#include <QFile>

namespace ringside::bench {
namespace {

constexpr auto ownMain = R"(
int main(void) {
    static int moves[2][1001];
    int count = sizeof players / sizeof *players;
    for (int a = 0; a < count; a++) for (int b = 0; b < a; b++) for (int round = 0; round < 1000; round++) {
        moves[0][0] = moves[1][0] = round;
        for (int side = 0; side < 2; side++) {
            memcpy(my_history, moves[side], (round + 1) * sizeof(int));
            memcpy(opp_history, moves[!side], (round + 1) * sizeof(int));
            moves[side][round + 1] = players[side ? a : b]();
        }
    }
}
)";

QByteArray suiteOf(int bots, int linesEach) {
    QString source = "#include <string.h>\nint my_history[1001], opp_history[1001];\n";
    QString players;
    for (int bot = 0; bot < bots; ++bot) {
        source += QString("int number%1bot(void) {\n    int n = my_history[0], x = %1;\n").arg(bot);
        for (int line = 0; line < linesEach; ++line)
            source += QString("    if (n > %1) x = (x * 3 + opp_history[n - %1]) % 1009;\n").arg(line);
        source += "    return x % 3;\n}\n";
        players += QString("number%1bot, ").arg(bot);
    }
    return (source + "int (*players[])(void) = {" + players + "};" + ownMain).toUtf8();
}

} // namespace

void roshamboSuite() {
    const test::Scratch scratch;
    const auto checkCached = [](const QString& path) {
        runCli({"check", path, "--rules", "roshambo"});
        return watchCli({"check", path, "--rules", "roshambo"}, 100);
    };
    const QString suite = scratch.write("suite.c", suiteOf(42, 100));
    const Footprint checked = checkCached(suite);
    report("Checking 42 cached bots of one file of 4,400 lines", checked.seconds, "s", "1");

    test::runIn(scratch.path(), {"gcc", "-O0", "suite.c", "-o", "suite"});
    std::optional<OneCore> pinned(std::in_place);
    const double own = medianSeconds([&] { test::runIn(scratch.path(), {scratch.filePath("suite")}); });
    const double played = medianSeconds(
        [&] {
            runCli({"run", scratch.filePath("t"), suite, "--rules", "roshambo", "--format", "round-robin",
                    "--jobs", "1"});
        },
        [&] { QFile::remove(scratch.filePath("t")); });
    report("Their 861 matches of 1,000 rounds, on one core", played, "s");
    report("The same, against the file's own main", played / own, "times");
    pinned.reset();
    reportTenfold(checked, checkCached(scratch.write("many.c", suiteOf(420, 7))));
}

} // namespace ringside::bench
