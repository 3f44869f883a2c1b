#include "games/Referee.h"

#include "core/Error.h"
#include "core/Text.h"

namespace ringside {

void Referee::seatLate(int /*turnsBefore*/) {
    throw Error(Text::tr("Players cannot join a match of this game after it has started."));
}

} // namespace ringside
