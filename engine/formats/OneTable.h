#pragma once

#include "formats/Format.h"

namespace ringside {

/// Everyone at one table, with the seats rotating from one match to the next.
const Format& oneTable();

} // namespace ringside
