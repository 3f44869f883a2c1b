#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

Language javaScriptSources();

} // namespace ringside
