#include "bench/Bench.h"
#include "bench/Measures.h"
#include "support/Fixtures.h"

#include <QFile>

namespace ringside::bench {
namespace {

/// The least that fresh state can cost: no sandbox, no game process, and nothing stored.
constexpr auto forkExperiment = R"(
import os, pickle, sys, time
exec(sys.argv[1])
def seat():
    questions, answers = os.pipe(), os.pipe()
    process = os.fork()
    if process == 0:
        for _ in range(50):
            os.write(answers[1], pickle.dumps(pickle.loads(os.read(questions[0], 4096)) % 3))
        os._exit(0)
    return process, questions, answers
start = time.perf_counter()
for match in range(300):
    seats = [seat(), seat()]
    for turn in range(50):
        for process, questions, answers in seats:
            os.write(questions[1], pickle.dumps(turn))
            pickle.loads(os.read(answers[0], 4096))
    for process, questions, answers in seats:
        os.waitpid(process, 0)
        for end in questions + answers:
            os.close(end)
print((time.perf_counter() - start) / 300 * 1000)
)";

void oneMorePythonMatch(const QByteArray& imports) {
    const test::Scratch scratch;
    const QString game =
        scratch.write("game.py", "def play(players):\n    scores = [0, 0]\n    for turn in range(50):\n"
                                 "        for seat in (0, 1):\n            scores[seat] += "
                                 "players[seat].move(turn)\n    return scores\n");
    for (const QString name : {"a", "b"})
        scratch.write("bots/" + name + ".py",
                      imports + "\ndef move(turn):\n    return turn % 3 + " + (name == u"a" ? "0\n" : "1\n"));
    const auto play = [&](int matches, int jobs) {
        QFile::remove(scratch.filePath("t"));
        return watchCli({"run", scratch.filePath("t"), scratch.filePath("bots"), "--game", game, "--format",
                         "round-robin", "--jobs", QString::number(jobs), "--set",
                         "repeats=" + QString::number(matches)},
                        500);
    };
    constexpr int tenth = 60;
    const auto eachExtra = [](const Footprint& few, const Footprint& many) {
        return 1000 * (many.seconds - few.seconds) / (9 * tenth);
    };
    play(1, 1);
    const double inParallel = eachExtra(play(tenth, 2), play(10 * tenth, 2));
    const OneCore oneCore;
    const Footprint few = play(tenth, 1);
    const Footprint many = play(10 * tenth, 1);
    const double match = eachExtra(few, many);
    scratch.write("experiment", forkExperiment);
    const double bare =
        test::script(scratch.path(), "OPENBLAS_NUM_THREADS=1 /usr/bin/python3 experiment '" + imports + '\'')
            .out.toDouble();
    report("Two bare forks and 100 calls, after \"" + imports + '"', bare, "ms");
    report("Each extra match of such bots, on one core", match, "ms");
    report("The one over the other", match / bare, "times", "3");
    report("Two workers on two cores, against one on one", match / inParallel, "times", "1.7");
    reportTenfold(few, many);
}

Footprint playClass(int students) {
    const test::Scratch scratch;
    const auto bot = [](int number) {
        return "import random\n\nclass Agent:\n    def __init__(self, seat):\n        pass\n\n"
               "    def choose(self, board):\n        return random.choice(board.open_columns() * " +
               QByteArray::number(number + 1) + ")\n";
    };
    QStringList arguments{"run",
                          scratch.filePath("t"),
                          scratch.filePath("class"),
                          "--game",
                          "connect-four",
                          "--format",
                          "baselines",
                          "--jobs",
                          "2",
                          "--set",
                          "repeats=100"};

    for (int student = 0; student < students; ++student)
        scratch.write(QString("class/s%1/player.py").arg(student), bot(student));
    for (int guest = 0; guest < 3; ++guest)
        arguments << "guest:" + scratch.write(QString("baseline%1.py").arg(guest), bot(students + guest));
    return watchCli(arguments, 2000);
}

} // namespace

void pythonMatch() {
    oneMorePythonMatch("import math");
    oneMorePythonMatch("import numpy");
}

void pythonClass() {
    const Footprint run = playClass(120);
    report("120 Python students, 3 baselines, 100 matches each", run.seconds, "s", "180");
    report("Its peak memory, with shared pages counted once", run.proportional, "MiB", "1024");
    reportTenfold(playClass(12), run);
}

} // namespace ringside::bench
