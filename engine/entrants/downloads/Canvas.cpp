#include "entrants/downloads/Download.h"

#include <QRegularExpression>

namespace ringside {
namespace {

/// A file that is uploaded again gains "-1" or "-2" before an extension, and Java needs the name that it had.
QString withoutUploadCount(QString name) {
    static const QRegularExpression count(R"((?<=.)(-\d{1,2})+(?=(\.[A-Za-z]\w*)*$))");
    return name.remove(count);
}

} // namespace

std::optional<Download> canvasDownload(const std::vector<Item>& entries) {
    static const QRegularExpression pattern(
        R"(^(?!player_)(?<name>.*?)(?<late>_(?i:late))?_(?<user>\d+|(?<=^anon_|^anon_LATE_)[A-Za-z0-9]+)_(?:(?<attachment>\d+)_(?<file>.+)|(?:text|link)\.html)$)");
    Download download{"canvas"};
    std::vector<std::pair<QRegularExpressionMatch, Item>> uploads;
    for (const Item& entry : entries) {
        if (const QRegularExpressionMatch match = pattern.match(entry.name);
            match.hasMatch() && !entry.isFolder())
            uploads.emplace_back(match, entry);
        else
            download.strays.push_back(entry);
    }
    // Numbers in a plain folder's names, such as a date, repeat. Canvas gives each attachment its own.
    QSet<QString> attachments;
    for (const auto& [match, entry] : uploads)
        attachments << (match.hasCaptured("attachment") ? match.captured("attachment") : entry.name);
    if (uploads.empty() || uploads.size() < download.strays.size() ||
        attachments.size() * 2 <= std::ssize(uploads))
        return std::nullopt;

    std::ranges::stable_sort(
        uploads, {}, [](const auto& upload) { return upload.first.captured("attachment").toLongLong(); });
    std::map<QString, std::size_t> latestOf;
    for (const auto& [match, entry] : uploads) {
        const QString id = match.captured("user");
        const QString name = match.captured("name") == u"anon" ? "anon " + id : match.captured("name");
        const QString file =
            match.hasCaptured("file") ? withoutUploadCount(match.captured("file")) : entry.name;
        if (latestOf.try_emplace(id, download.attempts.size()).second)
            download.attempts.push_back({{studentOf(download.system, name, id)}});
        // The same name again replaces the earlier file, in a new attempt.
        if (HandIn again = download.attempts[latestOf[id]];
            std::erase_if(again.files, [&](const Item& other) { return other.name == file; }) > 0) {
            latestOf[id] = download.attempts.size();
            download.attempts.push_back(std::move(again));
        }
        HandIn& handIn = download.attempts[latestOf[id]];
        handIn.isMarkedLate |= match.hasCaptured("late");
        handIn.files.push_back(renamed(entry, file));
    }
    return download;
}

} // namespace ringside
