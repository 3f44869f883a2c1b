#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

/// What C and C++ sources are built into.
inline constexpr auto nativeProgram = "./ringside-bot";

Language cSources();
Language cppSources();

} // namespace ringside
