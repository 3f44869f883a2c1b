#pragma once

#include "entrants/files/Item.h"

namespace ringside {

/// Reads everything in and below `folder` into `source`. Past a bot's limits, the largest files are left out,
/// and named.
void readBotFolder(const Item& folder, BotSource& source);

/// Whether `user` includes, imports or names the file or folder at `path`.
bool uses(const BotFile& user, const QString& path);

/// Adds a line to what `source` says was left out, unless it says enough already.
void noteLeftOut(BotSource& source, const QString& cause);

} // namespace ringside
