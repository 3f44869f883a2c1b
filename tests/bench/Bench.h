#pragma once

#include <QStringList>

#include <functional>

namespace ringside::bench {

/// Each prints its figures beside their targets. docs/performance.md has the method.
void classOf100();
void courseDownload();
void highLowTable();
void largeAnalysis();
void oddsOfClass();
void clusterWriter();
void oneMoreMatch();
void pythonClass();
void pythonMatch();
void largeBots();
void roshamboSuite();
void sevensLadder();
void twoMillionMatches();

/// The median of three timings of `work`, in seconds. `prepare` runs before each, untimed.
double medianSeconds(const std::function<void()>& work, const std::function<void()>& prepare = {});
void report(const QString& what, double value, const QString& unit, const QString& target = {});
/// Runs ringside-cli, which must succeed.
void runCli(const QStringList& arguments);

} // namespace ringside::bench
