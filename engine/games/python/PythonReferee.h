#pragma once

#include "games/python/GameDescription.h"

namespace ringside::python {

/// Runs play() for one match, and turns its calls into steps. Whatever goes wrong with it is a GameFailure,
/// unless a seat has forfeited already. `program` and `description` must outlive it.
std::unique_ptr<Referee> pythonReferee(const Program& program, const GameDescription& description,
                                       const MatchSetup& setup);

} // namespace ringside::python
