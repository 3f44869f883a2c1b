#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

Language cSharpSources();

} // namespace ringside
