#include "games/Question.h"

#include <algorithm>

namespace ringside {

bool Question::allows(Move move) const {
    const std::span<const Move> offered = choices();
    return std::ranges::find(offered, move) != offered.end();
}

} // namespace ringside
