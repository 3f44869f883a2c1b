#pragma once

#include "model/Tournament.h"

namespace ringside {

/// The entrant of that name, or else the one that counts for the student with that name or id. Throws
/// UsageError.
EntrantId entrantCalled(const Tournament& tournament, const QString& name);

} // namespace ringside
