#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

Language pythonSources();

} // namespace ringside
