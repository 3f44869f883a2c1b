#pragma once

#include "core/Submission.h"
#include "entrants/files/Item.h"

#include <optional>

namespace ringside {

/// One attempt, with its files under the names that the student gave them.
struct HandIn {
    std::vector<Student> students;
    QString time;
    bool isMarkedLate = false;
    std::vector<Item> files;
};

/// The submissions of a course system.
struct Download {
    QString system;
    /// Each student's are oldest first.
    std::vector<HandIn> attempts;
    /// What fits no student.
    std::vector<Item> strays;
    /// Receipts, and further members' copies of a group's files.
    std::vector<SetAsideFile> setAside;
};

// Each gives nothing unless `entries`, the top of a folder or an archive, are laid out as its system does it.
std::optional<Download> blackboardDownload(const std::vector<Item>& entries);
std::optional<Download> canvasDownload(const std::vector<Item>& entries);
std::optional<Download> moodleDownload(const std::vector<Item>& entries);
/// Throws Error if its metadata cannot be read.
std::optional<Download> gradescopeDownload(const std::vector<Item>& entries);

/// Whichever of those it is.
std::optional<Download> recogniseDownload(const std::vector<Item>& entries);

Student studentOf(const QString& system, const QString& name, const QString& id);
Item renamed(Item item, const QString& name);

} // namespace ringside
