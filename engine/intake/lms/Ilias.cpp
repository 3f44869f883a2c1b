#include "intake/lms/LmsDownload.h"

#include <QRegularExpression>
#include <QSet>

namespace ringside {

namespace {

/// From a folder called "Last_First_login_number".
std::optional<std::pair<Student, QString>> iliasMember(const FileItem& entry) {
    static const QRegularExpression pattern(R"(^(\D+?)_([^_\d]+)_([^_]+)_(\d+)$)");
    const QRegularExpressionMatch match = pattern.match(entry.name);
    if (!entry.isFolder() || entry.isRefused() || !match.hasMatch())
        return std::nullopt;
    return std::pair(studentOf("ilias", match.captured(2) + u' ' + match.captured(1).replace(u'_', u' '),
                               match.captured(3)),
                     match.captured(4));
}

} // namespace

std::optional<Download> iliasDownload(const std::vector<FileItem>& entries) {
    static const QRegularExpression team(R"(^Team \d+$)");
    Download download{"ilias"};
    QSet<QString> logins;
    QSet<QString> numbers;
    qsizetype members = 0;
    for (const FileItem& entry : entries) {
        const bool isTeam = entry.name.contains(team) && entry.isFolder() && !entry.isRefused();
        HandIn handIn;
        for (const FileItem& item : isTeam ? entry.children() : std::vector{entry}) {
            const auto member = iliasMember(item);
            if (isTeam)
                handIn.files.push_back(item);
            if (!member)
                continue;
            handIn.students.push_back(member->first);
            handIn.students.back().group = isTeam ? entry.name : QString();
            handIn.files = isTeam ? handIn.files : item.allChildren();
            logins << member->first.id;
            numbers << member->second;
            ++members;
        }
        if (handIn.students.empty())
            download.strays.push_back(entry);
        else
            download.attempts.push_back(std::move(handIn));
    }
    // In folders such as ann_lee_hw3_2026, the last parts repeat.
    const bool isIlias = members > 1 && logins.size() == members && numbers.size() == members &&
                         download.attempts.size() > download.strays.size();
    return isIlias ? std::optional(download) : std::nullopt;
}

} // namespace ringside
