#include "bench/Bench.h"
#include "document/Document.h"
#include "support/Fixtures.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTableView>
#include <QTest>

namespace ringside::bench {
namespace {

/// The longest of 300 jumps through a log, each with the painting that follows, in milliseconds.
double longestScroll(const QString& path) {
    MainWindow window;
    window.resize(1280, 720);
    window.show();
    window.openPaths({path});
    if (!QTest::qWaitFor([&] { return window.document() && window.document()->selection().record(); },
                         60'000))
        qFatal("The match did not open");
    QScrollBar& bar = *window.findChild<QTableView*>("log")->verticalScrollBar();
    QApplication::processEvents();
    double longest = 0;
    constexpr int jumps = 300;
    for (int jump = 0; jump < jumps; ++jump) {
        QElapsedTimer timer;
        timer.start();
        bar.setValue(bar.maximum() / jumps * jump);
        window.findChild<QTableView*>("log")->viewport()->repaint();
        QApplication::processEvents();
        longest = std::max(longest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return longest;
}

} // namespace

void highLowTable() {
    const test::Scratch scratch;
    const QString file = scratch.filePath("t.ringside");
    const auto play = [&](const QString& games) {
        // A score that nobody can lose, so that all six play every game.
        runCli({"run", file, "--game", "highlow", "--seed", "1", "--set", "games=" + games, "--set",
                "start-score=100000000", "builtin:always-high", "builtin:always-low", "builtin:random",
                "builtin:threshold", "builtin:position", "builtin:expected"});
    };
    report("A million games of six built-ins, stored",
           medianSeconds([&] { play("1000000"); }, [&] { QFile::remove(file); }), "s", "3");
    QFile::remove(file);
    play("100000");
    report("Longest stall scrolling the log of 100,000 games", longestScroll(file), "ms", "100");
}

} // namespace ringside::bench
