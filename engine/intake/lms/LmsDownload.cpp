#include "intake/lms/LmsDownload.h"

#include "core/Names.h"

namespace ringside {

std::optional<Download> recogniseDownload(const std::vector<FileItem>& entries) {
    // Canvas is last, because its names are the least distinctive.
    for (const auto read : {gradescopeDownload, blackboardDownload, moodleDownload, canvasDownload}) {
        if (std::optional<Download> download = read(entries))
            return download;
    }
    return std::nullopt;
}

Student studentOf(const QString& system, const QString& name, const QString& id) {
    return {system + u':' + (id.isEmpty() ? name : id), tidyName(name), id};
}

FileItem renamed(FileItem item, const QString& name) {
    item.name = name;
    return item;
}

} // namespace ringside
