#pragma once

#include "toolchain/Builder.h"

namespace ringside {

int gccVersion(const Builder& builder);
/// With these, a crash in C or C++ has a file and a line.
QStringList debugFlags();
/// For C that does not build as C17. They make `bool` known to a GCC older than 13 as well.
QStringList c23Flags();

} // namespace ringside
