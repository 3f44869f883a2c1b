#pragma once

#include <QString>

#include <stop_token>

namespace ringside {

/// Writes a folder for each student or group, with the files of the bot that is graded, into a folder that is
/// new or empty. With `everyVersion`, all that was ever handed in, in numbered folders below those, and the
/// guests too. Returns for how many.
int exportSources(const QString& path, const QString& folder, bool everyVersion, const std::stop_token& stop);

} // namespace ringside
