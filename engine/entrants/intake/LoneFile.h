#pragma once

#include "core/Entrant.h"
#include "entrants/intake/GivenFile.h"

namespace ringside {

/// A file that is given by itself, with the files of `folder` that it includes or imports. `classmates` are
/// the names of those that are given as bots too, and so are no helpers.
Entrant loneFileEntrant(const Item& file, const Item& folder, const QStringList& classmates,
                        FileLister& lister);

} // namespace ringside
