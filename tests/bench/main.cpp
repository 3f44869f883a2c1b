#include "bench/Bench.h"
#include "support/Fixtures.h"
#include "support/Registry.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLoggingCategory>
#include <QTextStream>

namespace ringside::bench {

double medianSeconds(const std::function<void()>& work, const std::function<void()>& prepare) {
    std::array<double, 3> seconds{};
    for (double& taken : seconds) {
        if (prepare)
            prepare();
        QElapsedTimer timer;
        timer.start();
        work();
        taken = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }
    std::ranges::sort(seconds);
    return seconds[1];
}

void report(const QString& what, double value, const QString& unit, const QString& target) {
    QTextStream(stdout) << what.leftJustified(62) << QString::number(value, 'f', 2).rightJustified(9) << ' '
                        << unit.leftJustified(6) << (target.isEmpty() ? "" : "target " + target) << Qt::endl;
}

void runCli(const QStringList& arguments) {
    if (const test::CliRun run = test::cli(arguments); run.status != 0)
        qFatal("%s", qPrintable(run.err));
}

} // namespace ringside::bench

int main(int argc, char** argv) {
    ringside::test::isolateFromUser();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Ringside");
    // The platform without a display warns of every window.
    QLoggingCategory::setFilterRules("default.warning=false");
    const std::map<QString, void (*)()> benchmarks{
        {"analysis", ringside::bench::largeAnalysis},   {"class", ringside::bench::classOf100},
        {"download", ringside::bench::courseDownload},  {"ladder", ringside::bench::sevensLadder},
        {"table", ringside::bench::highLowTable},       {"match", ringside::bench::oneMoreMatch},
        {"large", ringside::bench::largeBots},          {"millions", ringside::bench::twoMillionMatches},
        {"odds", ringside::bench::oddsOfClass},         {"python", ringside::bench::pythonMatch},
        {"python-class", ringside::bench::pythonClass}, {"suite", ringside::bench::roshamboSuite},
        {"writer", ringside::bench::clusterWriter},
    };
    const QStringList wanted = QApplication::arguments().sliced(1);
    for (const QString& name : wanted) {
        if (!benchmarks.contains(name))
            qFatal("There is no benchmark %s", qPrintable(name));
    }
    for (const auto& [name, run] : benchmarks) {
        if (wanted.isEmpty() || wanted.contains(name))
            run();
    }
    return 0;
}
