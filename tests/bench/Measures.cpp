#include "bench/Measures.h"

#include "bench/Bench.h"
#include "support/Fixtures.h"

#include <QDir>
#include <QProcess>

#include <sys/wait.h>
#include <unistd.h>

namespace ringside::bench {
namespace {

qint64 procField(qint64 process, const QString& name, const QByteArray& key) {
    QFile file(QString("/proc/%1/%2").arg(process).arg(name));
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return text.contains(key) ? std::strtoll(text.constData() + text.indexOf(key) + key.size(), nullptr, 10)
                              : 0;
}

std::vector<qint64> processTree(qint64 root) {
    std::multimap<qint64, qint64> children;
    for (const QString& process : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::NoSort))
        children.emplace(procField(process.toLongLong(), "status", "\nPPid:"), process.toLongLong());
    std::vector<qint64> tree{root};
    for (std::size_t next = 0; next < tree.size(); ++next) {
        for (auto [child, end] = children.equal_range(tree[next]); child != end; ++child)
            tree.push_back(child->second);
    }
    return tree;
}

bool passByte(int from, int to) {
    char byte = 0;
    return read(from, &byte, 1) == 1 && write(to, &byte, 1) == 1;
}

} // namespace

Footprint watchCli(const QStringList& arguments, int intervalMs) {
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    process.start(test::cliPath(), arguments);
    Footprint peak;
    while (!process.waitForFinished(intervalMs) && process.processId() != 0) {
        double resident = 0;
        double proportional = 0;
        for (const qint64 member : processTree(process.processId())) {
            const qint64 own = procField(member, "status", "\nVmRSS:");
            const qint64 share = procField(member, "smaps_rollup", "\nPss:");
            resident += static_cast<double>(own) / 1024;
            // Only root may read a supervisor's shares.
            proportional += static_cast<double>(share > 0 ? share : own) / 1024;
        }
        peak = {0, std::max(peak.resident, resident), std::max(peak.proportional, proportional)};
    }
    if (process.exitCode() != 0)
        qFatal("%s", process.readAllStandardError().constData());
    peak.seconds = static_cast<double>(timer.elapsed()) / 1000;
    return peak;
}

void reportTenfold(const Footprint& tenth, const Footprint& whole) {
    report("  Time at ten times the size", whole.seconds / tenth.seconds, "times", "10");
    report("  Memory at ten times the size", whole.proportional / tenth.proportional, "times", "10");
}

OneCore::OneCore() {
    sched_getaffinity(0, sizeof m_before, &m_before);
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
}

OneCore::~OneCore() {
    sched_setaffinity(0, sizeof m_before, &m_before);
}

double pipeRoundTrip() {
    constexpr int trips = 100'000;
    std::array<int, 2> there{};
    std::array<int, 2> back{};
    if (pipe(there.data()) != 0 || pipe(back.data()) != 0 || write(back[1], "x", 1) != 1)
        qFatal("No pipes");
    const pid_t echo = fork();
    if (echo == 0) {
        close(there[1]);
        while (passByte(there[0], back[1])) {
        }
        _exit(0);
    }
    const double seconds = medianSeconds([&] {
        for (int trip = 0; trip < trips; ++trip)
            passByte(back[0], there[1]);
    });
    close(there[1]);
    waitpid(echo, nullptr, 0);
    for (const int end : {there[0], back[0], back[1]})
        close(end);
    return seconds / trips * 1e6;
}

StallMeter::StallMeter() {
    QObject::connect(&m_ticker, &QTimer::timeout,
                     [this] { m_longest = std::max(m_longest, static_cast<double>(m_sinceTick.restart())); });
    m_sinceTick.start();
    m_ticker.start(2);
}

} // namespace ringside::bench
