#include "bench/Bench.h"
#include "support/Archives.h"
#include "support/Fixtures.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

namespace ringside::bench {
namespace {

/// One in five has zipped their work, one in ten does not build, and one in ten is purely random.
QByteArray downloadOf(int students) {
    std::vector<test::Packed> entries;
    for (int student = 0; student < students; ++student) {
        const QByteArray id = 's' + QByteArray::number(student);
        const QByteArrayList moves{"oops", "rand() % 3",
                                   "round ? (opphist[round - 1] + mark) % 3 : rand() % 3"};
        test::Packed file{"player_" + id + ".c", test::labSource(id, moves[std::min(student % 10, 2)])};
        if (student % 5 == 4)
            file = {"lab.zip", test::zipOf({file})};
        std::ranges::copy(test::blackboardAttempt(id, id, "2016-03-18-23-41-07", {file}),
                          std::back_inserter(entries));
    }
    return test::zipOf(entries);
}

double secondsToCheck(int students) {
    const test::Scratch scratch;
    const QString download = scratch.write("download.zip", downloadOf(students));
    QDir(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/ringside")
        .removeRecursively();
    QElapsedTimer timer;
    timer.start();
    runCli({"run", scratch.filePath("t.ringside"), download, "--no-play"});
    return static_cast<double>(timer.elapsed()) / 1000;
}

} // namespace

void courseDownload() {
    const double small = secondsToCheck(200);
    report("A download of 200 students, unpacked, built and checked", small, "s", "45");
    report("One of 2,000, against that", secondsToCheck(2000) / small, "times", "10");
}

} // namespace ringside::bench
