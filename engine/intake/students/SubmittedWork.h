#pragma once

#include "intake/files/GivenFile.h"
#include "model/Submission.h"

namespace ringside {

/// What one student, or one group, handed in at one time.
struct SubmittedWork {
    /// Whose it is, with no versions yet.
    Submission owner;
    /// What its entrant is called, unless the bot names itself.
    QString name;
    GivenFiles files;
    QString time;
    bool isMarkedLate = false;
    /// Given as one bot, so that it is one entrant whatever it holds.
    bool isOneBot = false;
};

/// A folder or archive, divided among its students.
struct ClassFiles {
    /// As Import::layout.
    QString layout;
    /// Each student's are oldest first.
    std::vector<SubmittedWork> works;
    /// What is in nobody's work.
    std::vector<SetAsideFile> setAside;
};

} // namespace ringside
