#pragma once

#include "bots/BotInterface.h"
#include "model/Entrant.h"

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

/// One function of an entrant's file, as a guest.
Entrant functionOf(Entrant whole, const QString& function);

/// The same entrants, with a file of several RoShamBo bots replaced by those.
std::vector<Entrant> withFunctionsApart(const std::vector<Entrant>& entrants);

} // namespace ringside
