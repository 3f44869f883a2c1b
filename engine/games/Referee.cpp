#include "games/Referee.h"

#include "core/Error.h"
#include "core/Text.h"

namespace ringside {

void Referee::seatLate(int /*turnsBefore*/) {
    throw Error(Text::tr("Nobody can join a match of this game once it has begun."));
}

} // namespace ringside
