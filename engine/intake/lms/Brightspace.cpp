#include "intake/lms/LmsDownload.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <map>

namespace ringside {

namespace {

/// ISO 8601 for "Mar 1, 2026 919 PM" and the like; empty if it is in no known form.
QString brightspaceTime(const QString& text) {
    static const QRegularExpression pattern(R"(^(.+\d{4}),? (\d{1,2})[:_.]?(\d\d)(?:\W?([AP])\.?M\.?)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text);
    const int hour = match.captured(2).toInt();
    const QTime time(match.hasCaptured(4) ? hour % 12 + (match.captured(4).toUpper() == u"P" ? 12 : 0) : hour,
                     match.captured(3).toInt());
    for (const char* form : {"MMM d yyyy", "MMMM d yyyy", "d MMM yyyy", "d MMMM yyyy"}) {
        if (const QDate date = QLocale::c().toDate(match.captured(1).remove(u',').remove(u'.'), form);
            date.isValid() && time.isValid())
            return date.toString(Qt::ISODate) + u'T' + time.toString(Qt::ISODate);
    }
    return {};
}

/// By their times as the download writes them.
using BrightspaceAttempts = std::map<QString, HandIn>;

void addOldestFirst(const BrightspaceAttempts& attempts, Download& download) {
    std::vector<HandIn> own;
    for (const auto& [written, handIn] : attempts)
        own.push_back(handIn);
    // Which is the latest is then for the instructor to say.
    if (own.size() > 1 && std::ranges::any_of(own, &QString::isEmpty, &HandIn::time)) {
        own = {{own.front().students}};
        for (const auto& [written, handIn] : attempts)
            own.front().files.push_back(FileItem::folder(written, handIn.files));
    }
    std::ranges::stable_sort(own, {}, &HandIn::time);
    std::ranges::move(own, std::back_inserter(download.attempts));
}

} // namespace

std::optional<Download> brightspaceDownload(const std::vector<FileItem>& entries) {
    static const QRegularExpression pattern(
        R"(^(\d+)-\d+ ?- (.+?) ?- ((?:(?! - ).)*\b20\d\d\b(?:(?! - ).)*)(?: - (.+))?$)");
    Download download{"brightspace"};
    std::map<QString, BrightspaceAttempts> byUser;
    for (const FileItem& entry : entries) {
        const QRegularExpressionMatch match = pattern.match(entry.name);
        if (entry.name == u"index.html") {
            download.setAside.push_back({{}, entry.name, SetAside::DownloadRecord});
        } else if (!match.hasMatch()) {
            download.strays.push_back(entry);
        } else {
            HandIn& handIn = byUser[match.captured(1)][match.captured(3)];
            // The number is Brightspace's own, and in no gradebook.
            handIn.students = {studentOf(download.system, match.captured(2), match.captured(1))};
            handIn.students.front().id.clear();
            handIn.time = brightspaceTime(match.captured(3));
            if (entry.isFolder() && !entry.isRefused() && !match.hasCaptured(4))
                std::ranges::copy(entry.allChildren(), std::back_inserter(handIn.files));
            else
                handIn.files.push_back(renamed(entry, match.hasCaptured(4) ? match.captured(4) : entry.name));
        }
    }
    for (const auto& [user, attempts] : byUser)
        addOldestFirst(attempts, download);
    return byUser.empty() ? std::nullopt : std::optional(download);
}

} // namespace ringside
