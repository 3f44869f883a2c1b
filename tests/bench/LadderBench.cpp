#include "actions/FindEntrants.h"
#include "bench/Bench.h"
#include "bots/Starters.h"
#include "match/MatchRunner.h"
#include "run/check/EntrantCheck.h"
#include "support/Fixtures.h"

#include <QFile>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ringside::bench {
namespace {

/// Starts a program in the current folder, with nothing around it, and waits for it.
void startBare(QByteArray program) {
    const std::array<char*, 2> arguments{program.data(), nullptr};
    pid_t process = 0;
    int status = 0;
    if (posix_spawn(&process, program.constData(), nullptr, nullptr, arguments.data(), environ) != 0 ||
        waitpid(process, &status, 0) < 0 || status != 0)
        qFatal("The bot failed by itself");
}

void fileBotMove(const test::Scratch& scratch) {
    const Rules rules = test::rulesFor("sevens");
    const QString source = writeStarter(scratch.filePath("bot"), *rules.game, "c");
    std::vector<Entrant> entrants = findEntrants({source, "builtin:first", "builtin:first"}, *rules.game);
    const std::vector<BotPointer> bots = buildEntrants(entrants, rules, {}, {});
    const MatchRunner matchRunner(rules, participantsOf(entrants, bots, rules), {});
    constexpr int matches = 40;
    const auto moves = static_cast<int>(matches * (18 + matchRunner.playAll({}).result.seats.front().score));
    const double confined = medianSeconds([&] {
        for (int match = 0; match < matches; ++match)
            matchRunner.playAll({});
    });

    test::runIn(scratch.path(), {"gcc", "-O2", source, "-o", "bare"});
    scratch.write("input.txt", "AD 2H 4C 3C 8C 2D JD\nH3T\nC\nD77\nSAK\n");
    const QString before = QDir::currentPath();
    QDir::setCurrent(scratch.path());
    const double bare = medianSeconds([&] {
        for (int move = 0; move < moves; ++move) {
            // Some file systems wait for the disk when a file is overwritten.
            QFile::remove("move.txt");
            startBare("./bare");
        }
    });
    QDir::setCurrent(before);
    report("A bare start of a C file bot", 1000 * bare / moves, "ms");
    report("Its move in a match, with its share of starting the sandbox", 1000 * confined / moves, "ms");
    report("The one over the other", confined / bare, "times", "3");
}

} // namespace

void sevensLadder() {
    const test::Scratch scratch;
    fileBotMove(scratch);
    const QString file = scratch.filePath("l.ringside");
    QStringList command{"run",   file,     "--game", "sevens", "--seed", "1", "--set", "ladder-rounds=570",
                        "--set", "deals=1"};
    for (int entrant = 0; entrant < 16; ++entrant)
        command << test::builtinField("sevens", 3)[entrant % 3];
    report("16 built-ins, 570 ladder rounds of one deal",
           medianSeconds([&] { runCli(command); }, [&] { QFile::remove(file); }), "s", "2");
}

} // namespace ringside::bench
