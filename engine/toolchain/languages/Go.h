#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

Language goSources();

} // namespace ringside
