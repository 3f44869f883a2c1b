#pragma once

#include "intake/files/FileItem.h"
#include "model/Submission.h"

#include <optional>

namespace ringside {

/// One attempt, with its files under the names that the student gave them.
struct HandIn {
    std::vector<Student> students;
    QString time;
    bool isMarkedLate = false;
    std::vector<FileItem> files;
};

/// The submissions of a course system.
struct Download {
    QString system;
    /// Each student's are oldest first.
    std::vector<HandIn> attempts;
    /// What fits no student.
    std::vector<FileItem> strays;
    /// Receipts, and further members' copies of a group's files.
    std::vector<SetAsideFile> setAside;
};

// Each gives nothing unless `entries`, the top of a folder or an archive, are laid out as its system does it.
std::optional<Download> blackboardDownload(const std::vector<FileItem>& entries);
std::optional<Download> canvasDownload(const std::vector<FileItem>& entries);
std::optional<Download> moodleDownload(const std::vector<FileItem>& entries);
std::optional<Download> brightspaceDownload(const std::vector<FileItem>& entries);
std::optional<Download> sakaiDownload(const std::vector<FileItem>& entries);
std::optional<Download> iliasDownload(const std::vector<FileItem>& entries);
/// `folder` is the name of what holds them.
std::optional<Download> githubDownload(const std::vector<FileItem>& entries, const QString& folder);
/// Throws Error if its metadata cannot be read.
std::optional<Download> gradescopeDownload(const std::vector<FileItem>& entries);

/// Whichever of those it is.
std::optional<Download> recogniseDownload(const std::vector<FileItem>& entries, const QString& folder);
/// For `entries` that are none of those: the Import::layout that says that they resemble one, or else
/// nothing.
QString suspectedLayout(const std::vector<FileItem>& entries);

Student studentOf(const QString& system, const QString& name, const QString& id);
FileItem renamed(FileItem item, const QString& name);

} // namespace ringside
