#pragma once

#include "model/Tournament.h"

#include <functional>

namespace ringside::test {

// Tournaments whose results are made up, so that a format's rules can be tried on many fields.

/// Checked students "s0", "s1" and so on, and then guests "g0", "g1".
Tournament unplayed(const QString& format, int students, const SettingValues& values = {},
                    const QString& game = "rps", int guests = 0, Seed seed = 1);

/// A seat's merit in a match: the higher wins. Below 0 it forfeits.
using Merit = std::function<int(const ScheduledMatch& table, int seat)>;
/// Random wins, draws and forfeits.
Merit byChance(Seed seed);
/// The entrant that was entered first wins.
int byEntryOrder(const ScheduledMatch& table, int seat);

/// To the end, or for so many results.
void playOut(Tournament& tournament, const Merit& merit, int results = std::numeric_limits<int>::max());
Tournament playedOut(Tournament tournament, const Merit& merit);
/// "s1 s0 s2"
QString namesInOrder(const Tournament& tournament);

} // namespace ringside::test
