#pragma once

#include "core/Finding.h"

namespace ringside {

/// The findings for a lab bot that defines a function of the course's. `prototypes` is what gcc wrote for
/// -aux-info, which has every function that it compiled, nested ones too.
std::vector<Finding> overrideFindings(const QByteArray& prototypes);

} // namespace ringside
