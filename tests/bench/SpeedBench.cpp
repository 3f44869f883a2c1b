#include "bench/Bench.h"
#include "bench/Measures.h"
#include "document/Document.h"
#include "models/ReportModel.h"
#include "support/Fixtures.h"
#include "window/MainWindow.h"

#include <QEventLoop>
#include <QHeaderView>
#include <QLineEdit>
#include <QProcess>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>

namespace ringside::bench {
namespace {

constexpr auto countingBot = R"(static int seen_%1[4];
rps player_%1(int round, rps *myhist, rps *opphist) {
    if (round > 0) seen_%1[opphist[round - 1]]++;
    if (rand() % (2 + %1 % 7) == 0) return rand() % 3;
    return seen_%1[Rock] > seen_%1[Paper] + %1 / 7 ? Paper : (myhist[round - 1] + %1) % 3;
}
register_player(player_%1, "bot%1");
)";

constexpr auto inProcessRunner = R"(#include <stdlib.h>
#include <string.h>
typedef enum { Rock, Paper, Scissors, Unknown } rps;
#define register_player(function, name)
#include "class30/player_1.c"
#include "class30/player_2.c"
int main(void) {
    for (int match = 0; match < 200000; match++) {
        rps a[52] = {Unknown}, b[52] = {Unknown};
        long long stake = 1, lead = 0;
        memset(seen_1, 0, sizeof seen_1);
        memset(seen_2, 0, sizeof seen_2);
        for (int round = 0; round < 50; round++) {
            rps one = player_1(round, a + 1, b + 1), two = player_2(round, b + 1, a + 1);
            a[round + 1] = one, b[round + 1] = two;
            if (one != two) lead += one == (two + 1) % 3 ? stake : -stake;
            stake = one == two ? 2 * stake : 1;
        }
    }
}
)";

constexpr auto reusableBot = R"(#include <stdio.h>
int main(void) {
    for (char line[256]; fgets(line, sizeof line, stdin); fflush(stdout))
        if (line[0] != 'e') puts(line[0] == 's' ? "ready reusable" : "rock");
}
)";

class Classes : public test::Scratch {
public:
    /// Written, built and checked.
    QString of(int size) const {
        const QString folder = QString("class%1").arg(size);
        for (int index = 1; index <= size; ++index)
            write(folder + QString("/player_%1.c").arg(index), QString(countingBot).arg(index).toUtf8());
        runCli({"check", filePath(folder)});
        return filePath(folder);
    }

    QString file() const { return filePath("t.ringside"); }

    /// Removes the file of the one before.
    QStringList roundRobin(const QStringList& bots, int repeats, int jobs) const {
        QFile::remove(file());
        return QStringList{"run",      file(),
                           "--format", "round-robin",
                           "--seed",   "1",
                           "--set",    QString("repeats=%1").arg(repeats),
                           "--jobs",   QString::number(jobs)} +
               bots;
    }

    /// In microseconds, so that starting up is left out.
    double oneMoreRepeat(const QStringList& bots, int repeats, int jobs) const {
        const auto secondsFor = [&](int count) {
            return medianSeconds([&] { runCli(roundRobin(bots, count, jobs)); });
        };
        return (secondsFor(repeats / 10 + repeats) - secondsFor(repeats / 10)) / repeats * 1e6;
    }
};

void waitUntil(const std::function<bool()>& isDone) {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (isDone())
            loop.quit();
    });
    poll.start(5);
    loop.exec();
}

double secondsUntil(const std::function<void()>& start, const std::function<bool()>& isDone) {
    QElapsedTimer timer;
    timer.start();
    start();
    waitUntil(isDone);
    return static_cast<double>(timer.elapsed()) / 1000;
}

QTableView& showMatches(MainWindow& window) {
    auto* view = window.findChild<QTableView*>("matches");
    window.centralWidget()->findChild<QTabWidget*>()->setCurrentWidget(view->parentWidget());
    return *view;
}

void browse(const QString& path) {
    MainWindow window;
    window.resize(1280, 720);
    window.show();
    report("Opening that file",
           secondsUntil([&] { window.openPaths({path}); }, [&] { return window.document() != nullptr; }), "s",
           "2");
    StallMeter meter;
    QTableView& view = showMatches(window);
    const auto isSettled = [&] { return !static_cast<ReportModel*>(view.model())->isBusy(); };
    report("Sorting its 4 million seats by score, in the background",
           secondsUntil([&] { view.sortByColumn(5, Qt::DescendingOrder); }, isSettled), "s");
    int jumps = 0;
    waitUntil([&] {
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->maximum() / 200 * jumps);
        return ++jumps == 200;
    });
    for (const QString text : {"bot17", ""})
        report("Filtering them, sorted, by \"" + text + "\"",
               secondsUntil([&] { window.findChild<QLineEdit*>("matchesFilter")->setText(text); }, isSettled),
               "s");
    view.selectRow(1000);
    waitUntil([&] { return window.document()->selection().record() != nullptr; });
    report("Longest stall in all that, with 200 jumps and a replay", meter.takeLongest(), "ms", "100");
}

void watchRun(const QString& path) {
    MainWindow window;
    window.resize(1280, 720);
    window.show();
    secondsUntil([&] { window.openPaths({path}); }, [&] { return window.document() != nullptr; });
    const Tournament& tournament = window.document()->tournament();
    StallMeter meter;
    secondsUntil([&] { window.document()->run(); }, [&] { return tournament.results().size() > 1'000'000; });
    report("Longest stall in such a run, showing the cross table", meter.takeLongest(), "ms", "100");
    secondsUntil([&] { showMatches(window); },
                 [&] { return window.document()->state() == Document::State::Idle; });
    report("The same in its second half, showing the matches", meter.takeLongest(), "ms", "100");
}

} // namespace

void oneMoreMatch() {
    const Classes classes;
    const QStringList thirty{classes.of(30)};
    constexpr double pairs = 30.0 * 29 / 2;
    classes.write("runner.c", inProcessRunner);
    test::runIn(classes.path(), {"gcc", "-O0", "runner.c", "-o", "runner"});
    const QString lineBot = classes.write("line.c", reusableBot);

    std::optional<OneCore> pinned(std::in_place);
    const double trip = pipeRoundTrip();
    const double bare =
        medianSeconds([&] { test::runIn(classes.path(), {classes.filePath("runner")}); }) / 200'000 * 1e6;
    const double match = classes.oneMoreRepeat(thirty, 500, 1) / pairs;
    const double decision = classes.oneMoreRepeat({lineBot, lineBot}, 1000, 1) / 100;
    pinned.reset();
    report("A pipe round trip, on one core", trip, "µs");
    report("A match of two lab bots in one process", bare, "µs");
    report("One more lab match among 30, on that core", match, "µs");
    report("The same in round trips", match / trip, "times", "5");
    report("The same in matches in one process", match / bare, "times", "near 10");
    report("One more decision of a reusable line bot, in round trips", decision / trip, "times", "3");
    report("Two workers on two cores, against one on one",
           match / (classes.oneMoreRepeat(thirty, 500, 2) / pairs), "times", "1.7");
}

void twoMillionMatches() {
    const Classes classes;
    const QStringList bots{classes.of(200)};
    const Footprint tenth = watchCli(classes.roundRobin(bots, 10, 2), 2000);
    const Footprint whole = watchCli(classes.roundRobin(bots, 100, 2), 2000);
    report("200 lab bots, 100 repeats, once built", whole.seconds, "s", "90");
    report("Peak memory of all processes, shared pages once", whole.proportional, "MiB", "1024");
    report("The same, shared pages counted for each", whole.resident, "MiB");
    report("On disk, for each match", static_cast<double>(QFileInfo(classes.file()).size()) / 1'990'000,
           "bytes", "200");
    report("Its time against that of 10 repeats", whole.seconds / tenth.seconds, "times", "11");
    report("Its memory against theirs", whole.proportional / tenth.proportional, "times", "near 1");
    browse(classes.file());
    runCli(classes.roundRobin(bots, 100, 2) << "--no-play");
    watchRun(classes.file());
}

void oddsOfClass() {
    const Classes classes;
    runCli({"run", classes.file(), classes.of(100), "--seed", "1"});
    report("The odds of a class of 100", watchCli({"odds", classes.file()}, 2000).seconds, "s", "30");
}

} // namespace ringside::bench
