#pragma once

#include "model/History.h"
#include "model/Upload.h"
#include "store/Database.h"

namespace ringside {

/// For the latest action.
void insertUpload(const Database& database, const Upload& upload);
/// Oldest first, with those of actions that were undone.
std::vector<Upload> selectUploads(const Database& database);
/// Keeps the entrant as an upload, unless it is one already, before a new version takes its place.
void keepOriginal(const Database& database, EntrantId id);
/// Puts back what an action of format 1 has added or replaced, of which that kept only the old bots.
void undoEntryOfFormat1(const Database& database, const Action& action, const History& done);

} // namespace ringside
