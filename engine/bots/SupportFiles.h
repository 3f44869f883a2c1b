#pragma once

#include "core/BotSource.h"
#include "core/source/Manifest.h"

namespace ringside {

// What a course gives every bot.

/// Whether one of `support` takes the place of the file at `path`.
bool isReplacedBySupport(const QString& path, const BotFiles& support);

/// With those files at its top, and without its own copies of them.
BotSource withSupport(BotSource source, const BotFiles& support);

/// With {entry} and {sources} filled in. `source` has `support` among its files.
Manifest filledIn(Manifest manifest, const BotSource& source, const BotFiles& support);

} // namespace ringside
