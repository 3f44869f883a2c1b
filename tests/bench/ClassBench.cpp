#include "bench/Bench.h"
#include "support/Fixtures.h"

#include <QProcess>

namespace ringside::bench {
namespace {

QByteArray procFile(const QString& path) {
    QFile file("/proc/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The resident memory of `root` and all its descendants, with shared pages counted for each.
double treeMebibytes(qint64 root) {
    std::multimap<qint64, std::pair<qint64, double>> children;
    for (const QString& process : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::NoSort)) {
        const QByteArray status = procFile(process + "/status");
        const auto field = [&](const QByteArray& key) {
            return status.contains(key)
                       ? std::strtoll(status.constData() + status.indexOf(key) + key.size(), nullptr, 10)
                       : 0;
        };
        const qint64 id = process.toLongLong();
        children.insert(
            {id == root ? -1 : field("\nPPid:"), {id, static_cast<double>(field("\nVmRSS:")) / 1024}});
    }
    const std::function<double(qint64)> below = [&](qint64 parent) {
        double total = 0;
        for (auto [child, end] = children.equal_range(parent); child != end; ++child)
            total += child->second.second + below(child->second.first);
        return total;
    };
    return below(-1);
}

} // namespace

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
    QProcess process;
    process.start(test::cliPath(), command);
    double peak = 0;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(10))
        peak = std::max(peak, process.processId() == 0 ? 0 : treeMebibytes(process.processId()));
    report("Peak memory from source, compilers and bots included", peak, "MiB", "300");
}

} // namespace ringside::bench
