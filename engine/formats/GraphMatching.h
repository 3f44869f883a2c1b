#pragma once

#include <functional>
#include <vector>

namespace ringside {

/// Gives each of an even `count` its partner: from the top, the nearest below whom it `mayMeet`. Where that
/// strands some, pairs are made afresh from the bottom up, as far as it takes. Only if no pairing of all
/// exists do the fewest possible meet who may not. The last is paired first, with the lowest whom it may
/// meet, and never with another.
std::vector<int> pairFromTheTop(int count, const std::function<bool(int, int)>& mayMeet);

} // namespace ringside
