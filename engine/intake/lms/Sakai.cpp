#include "intake/lms/LmsDownload.h"

#include <QDateTime>
#include <QRegularExpression>

namespace ringside {

namespace {

constexpr QStringView sakaiAttachments = u"Submission attachment(s)";
constexpr QStringView sakaiTimestamp = u"timestamp.txt";

/// It is in UTC, as 20260301101500000 or in ISO 8601.
QString sakaiTime(const FileItem& file) {
    const QString text =
        file.isRefused() || file.isFolder() ? QString() : QString::fromLatin1(file.bytesAt(0, 64)).trimmed();
    const QDateTime packed = QDateTime::fromString(text.left(14) + u'Z', "yyyyMMddHHmmsst");
    return (packed.isValid() ? packed : QDateTime::fromString(text, Qt::ISODate))
        .toUTC()
        .toString(Qt::ISODate);
}

bool isSakaiFolder(const FileItem& entry) {
    return entry.isFolder() && !entry.isRefused() &&
           std::ranges::any_of(entry.allChildren(), [](const FileItem& item) {
               return item.name == sakaiAttachments || item.name == sakaiTimestamp;
           });
}

void addSakaiStudent(const FileItem& folder, const Student& student, Download& download) {
    const std::vector<FileItem> items = folder.allChildren();
    const bool isInEnglish = std::ranges::count(items, sakaiAttachments, &FileItem::name) > 0;
    HandIn handIn{{student}};
    for (const FileItem& item : items) {
        if (item.name == sakaiTimestamp)
            handIn.time = sakaiTime(item);
        if (item.name == sakaiAttachments && item.isFolder() && !item.isRefused())
            handIn.files = item.allChildren();
        // In another language, the feedback's folder cannot be told from the submission's.
        else if (!isInEnglish && item.isFolder() && (item.isRefused() || !item.children().empty()))
            handIn.files.push_back(item);
        else if (!item.isFolder() || (!item.isRefused() && !item.children().empty()))
            download.setAside.push_back({student.name, item.name, SetAside::DownloadRecord});
    }
    // Those who have submitted nothing have a folder too.
    if (!handIn.files.empty() || !handIn.time.isEmpty())
        download.attempts.push_back(std::move(handIn));
}

} // namespace

std::optional<Download> sakaiDownload(const std::vector<FileItem>& entries) {
    static const QRegularExpression pattern(R"(^(.+?) ?\(([^()]+)\)$)");
    if (std::ranges::none_of(entries, [](const FileItem& entry) {
            return entry.name.contains(pattern) && isSakaiFolder(entry);
        }))
        return std::nullopt;
    Download download{"sakai"};
    for (const FileItem& entry : entries) {
        const QRegularExpressionMatch match = pattern.match(entry.name);
        const QString name = match.captured(1);
        if (match.hasMatch() && entry.isFolder() && !entry.isRefused())
            addSakaiStudent(entry,
                            studentOf(download.system,
                                      name.section(u',', 1) + u' ' + name.section(u',', 0, 0),
                                      match.captured(2)),
                            download);
        else if (entry.name.startsWith("grades."))
            download.setAside.push_back({{}, entry.name, SetAside::DownloadRecord});
        else
            download.strays.push_back(entry);
    }
    return download;
}

} // namespace ringside
