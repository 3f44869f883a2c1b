#pragma once

#include "intake/files/GivenFile.h"
#include "model/Entrant.h"

namespace ringside {

/// A file that is given by itself, with the files of `folder` that it includes or imports. `classmates` are
/// the names of those that are given as bots too, and so are no helpers.
Entrant loneFileEntrant(const FileItem& file, const FileItem& folder, const QStringList& classmates,
                        FileLister& lister);

} // namespace ringside
