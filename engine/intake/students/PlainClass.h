#pragma once

#include "intake/candidates/EntryPattern.h"
#include "intake/students/SubmittedWork.h"

namespace ringside {

/// Divides a folder that no course system laid out: each file or subfolder is a student, and a subfolder that
/// is itself a class is divided too. `place` tells its students from their namesakes elsewhere.
ClassFiles dividePlainClass(GivenFiles files, const QString& place, const EntryPattern& entry);

/// One who is known only by the name of a file or folder. `place` is not kept.
Submission plainSubmission(Submission::Role role, const QString& name, const QString& place);

} // namespace ringside
