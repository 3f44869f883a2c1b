#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

Language linuxBinaries();
Language dotNetBinaries();
Language windowsBinaries();

} // namespace ringside
