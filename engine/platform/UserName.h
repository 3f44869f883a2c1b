#pragma once

#include <QString>

namespace ringside {

/// The login name of whoever runs Ringside; empty if the system knows none.
QString userName();

} // namespace ringside
