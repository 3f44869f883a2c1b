#pragma once

#include "match/MatchRunner.h"

namespace ringside {

/// What goes above slowBotLines().
QString slowBotsHeading();

/// A line of "REASON: NAMES" for each reason why matches have taken longer than they might.
QStringList slowBotLines(const MatchRunner& matchRunner, const std::vector<Participant>& entrants,
                         const MatchRules& rules, const RunOptions& runOptions);

} // namespace ringside
