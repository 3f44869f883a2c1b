#include "bench/Bench.h"
#include "bench/Measures.h"
#include "support/Fixtures.h"

namespace ringside::bench {

void classOf100() {
    const test::Scratch scratch;
    QFileInfoList examples = QDir(test::sourcePath("resources/examples/rps")).entryInfoList(QDir::Files);
    examples.removeIf([](const QFileInfo& file) { return file.fileName() == u"player_hasty.c"; });
    for (int index = 0; index < 100; ++index) {
        // A variable of its own, so that no two share a build or a binary.
        scratch.write(QString("class/player_%1.c").arg(index),
                      test::readAll(examples[index % examples.size()].filePath()) +
                          "int id = " + QByteArray::number(index) + ";\n");
    }
    const QString file = scratch.filePath("t.ringside");
    const QStringList command{"run", file, scratch.filePath("class"), "--seed", "1", "--jobs", "2"};
    const auto forgetFile = [&] { QFile::remove(file); };
    const auto forgetAll = [&] {
        forgetFile();
        QDir(qEnvironmentVariable("XDG_CACHE_HOME")).removeRecursively();
    };
    report("100 lab bots, from source to champion", medianSeconds([&] { runCli(command); }, forgetAll), "s",
           "15");
    report("100 lab bots, once built", medianSeconds([&] { runCli(command); }, forgetFile), "s", "3");

    forgetAll();
    const Footprint peak = watchCli(command, 10);
    report("Peak memory from source, compilers and bots included", peak.resident, "MiB", "300");
    report("The same, with shared pages counted once", peak.proportional, "MiB");
}

} // namespace ringside::bench
