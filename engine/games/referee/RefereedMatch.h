#pragma once

#include "bots/Bot.h"
#include "core/Error.h"
#include "core/Match.h"
#include "model/Rules.h"

namespace ringside {

/// The message holds the end of what the referee printed.
class RefereeFailure : public Error {
public:
    using Error::Error;
};

/// Plays one attempt under the rules' referee, and gives `results` their scores, ranks and verdicts. `bots`
/// and `seats` go with them. With `extraLines`, it collects what bots print under a relay referee without
/// being asked, at most a line for each. Throws RefereeFailure.
Playthrough playUnderReferee(const Rules& rules, Seed seed, const std::vector<BotPointer>& bots,
                             const std::vector<Seat>& seats, std::vector<SeatResult>& results,
                             QByteArrayList* extraLines = nullptr);

} // namespace ringside
