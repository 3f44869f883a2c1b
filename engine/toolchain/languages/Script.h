#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

/// Any file that starts with "#!".
Language scripts();

} // namespace ringside
