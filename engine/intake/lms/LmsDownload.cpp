#include "intake/lms/LmsDownload.h"

#include "core/Names.h"

#include <QRegularExpression>

namespace ringside {

std::optional<Download> recogniseDownload(const std::vector<FileItem>& entries, const QString& folder) {
    // The least distinctive names are last.
    for (const auto read : {gradescopeDownload, blackboardDownload, moodleDownload, brightspaceDownload,
                            sakaiDownload, canvasDownload, iliasDownload}) {
        if (std::optional<Download> download = read(entries))
            return download;
    }
    return githubDownload(entries, folder);
}

QString suspectedLayout(const std::vector<FileItem>& entries) {
    static const QRegularExpression systemLike(
        R"(assignsubmission|_attempt_|^\d+-\d+ - |_\d{4,}_\d{5,}(_|$)|^submission_\d+$|^.+, .+\(.+\)$)");
    static const QRegularExpression numberedCopy(R"(\(\d+\)\.\w+$)");
    const auto share = [&](const QRegularExpression& pattern) {
        return static_cast<double>(std::ranges::count_if(
                   entries, [&](const FileItem& entry) { return entry.name.contains(pattern); })) /
               static_cast<double>(std::max<std::size_t>(entries.size(), 1));
    };
    if (share(systemLike) > 0.5)
        return "unknown-download";
    return share(numberedCopy) > 0.3 ? "unnamed-files" : QString();
}

Student studentOf(const QString& system, const QString& name, const QString& id) {
    return {system + u':' + (id.isEmpty() ? name : id), tidyName(name), id};
}

FileItem renamed(FileItem item, const QString& name) {
    item.name = name;
    return item;
}

} // namespace ringside
