#pragma once

#include "bots/BotInterface.h"

namespace ringside {

/// C functions as the International RoShamBo Programming Competition took them.
const BotInterface& roshamboInterface();

struct RoshamboFunction {
    QString name;
    /// False for what seems to be another's helper.
    bool looksLikeBot = true;
};

/// Those of a C file that could be bots, in order.
std::vector<RoshamboFunction> roshamboFunctions(const BotFile& file);

/// The names of those that look like bots.
QStringList likelyRoshamboBots(const BotFile& file);

} // namespace ringside
