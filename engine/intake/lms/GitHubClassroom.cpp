#include "intake/lms/LmsDownload.h"

namespace ringside {

std::optional<Download> githubDownload(const std::vector<FileItem>& entries, const QString& folder) {
    const QString suffix = "submissions";
    const QString name = folder.endsWith(".zip") ? folder.chopped(4) : folder;
    if (!name.endsWith(u'-' + suffix))
        return std::nullopt;
    const QString prefix = name.chopped(suffix.size());
    Download download{"github"};
    for (const FileItem& entry : entries) {
        const QString login = entry.name.mid(prefix.size());
        if (entry.isFolder() && !entry.isRefused() && entry.name.startsWith(prefix) && !login.isEmpty())
            download.attempts.push_back(
                {.students = {studentOf(download.system, login, login)}, .files = entry.allChildren()});
        else
            download.strays.push_back(entry);
    }
    return download.attempts.size() > download.strays.size() ? std::optional(download) : std::nullopt;
}

} // namespace ringside
