#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

Language rustSources();

} // namespace ringside
