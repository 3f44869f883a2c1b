#pragma once

#include <QByteArray>

namespace ringside {

class CSource;

/// Whether all of a C bot's state is in its own variables, as far as its source and the symbols that it needs
/// can show. `symbols` is what `nm --undefined-only --portability` says of its object file.
bool keepsStateInVariables(const QByteArray& symbols, const std::vector<CSource>& sources);

} // namespace ringside
