#pragma once

#include "match/MatchRunner.h"

namespace ringside {

/// What goes above slowBotLines().
QString slowBotsHeading();

/// A line for each reason why matches have taken longer than they might, and then the bots that it applies
/// to.
QStringList slowBotLines(const MatchRunner& matchRunner, const std::vector<Participant>& entrants,
                         const MatchRules& rules, const RunOptions& runOptions);

} // namespace ringside
