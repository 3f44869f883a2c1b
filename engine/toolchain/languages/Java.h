#pragma once

#include "toolchain/languages/Language.h"

namespace ringside {

Language javaSources();
Language javaClasses();
Language javaArchive();

} // namespace ringside
