#pragma once

#include "model/Tournament.h"

#include <QVariantMap>

namespace ringside {

/// For replay.html: the last playthrough as an audience may see it, without frames for one seat. Empty if it
/// has no pictures. With `hidesWords`, a game's own frames keep only their pieces and scores.
QVariantMap webReplay(const Tournament& tournament, MatchRecord record, bool hidesWords);

} // namespace ringside
