#pragma once

#include "entrants/languages/Language.h"

namespace ringside {

Language pythonSources();

} // namespace ringside
