#pragma once

#include "play/TablePlayer.h"

#include <functional>

namespace ringside {

class Company;

/// Advances many two-seat matches at once, with one message to each bot for all that wait for it. It gives
/// nothing for a table that does not suit this, or in which anything went amiss: no verdict is ever reached
/// here. `betweenSweeps` may wait, or throw.
TablePlayer::Records playInLockstep(Company& company, std::span<const Table> tables,
                                    const std::function<void()>& betweenSweeps, const std::stop_token& stop);

} // namespace ringside
