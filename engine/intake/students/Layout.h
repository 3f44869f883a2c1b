#pragma once

#include "intake/candidates/EntryPattern.h"
#include "intake/students/SubmittedWork.h"

namespace ringside {

/// Works out whose each file of a folder or an unpacked archive is: it is a course system's download, a plain
/// class, or one bot. `place` tells its students from their namesakes elsewhere.
ClassFiles divideAmongStudents(const FileItem& folder, const QString& place, const EntryPattern& entry,
                               FileLister& lister);

/// The whole folder as one bot, whatever it holds.
ClassFiles asOneBot(const FileItem& folder, const QString& place, FileLister& lister);

} // namespace ringside
