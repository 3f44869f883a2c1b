#pragma once

#include "model/Entrant.h"

namespace ringside {

/// One function of an entrant's file, as a guest.
Entrant functionOf(Entrant whole, const QString& function);
/// The same entrants, with a file of several RoShamBo bots replaced by those.
std::vector<Entrant> withFunctionsApart(const std::vector<Entrant>& entrants);

} // namespace ringside
