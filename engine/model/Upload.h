#pragma once

#include "core/Match.h"
#include "model/Entrant.h"

namespace ringside {

/// A bot that was handed in after the tournament was created, or one that such a bot has replaced. It is kept
/// whatever is undone.
struct Upload {
    /// The values are stored: never change one.
    enum class Kind : std::uint8_t { Accepted = 0, Rejected = 1, Original = 2 };

    /// Whose version it is. A rejected newcomer is nobody's.
    std::optional<EntrantId> entrant;
    Entrant bot;
    Kind kind = Kind::Accepted;
    /// The number of its action. The store fills it in.
    int action = 0;
};

} // namespace ringside
