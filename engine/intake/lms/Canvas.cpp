#include "core/PathHints.h"
#include "intake/lms/LmsDownload.h"

#include <QRegularExpression>

namespace ringside {
namespace {

struct CanvasUpload {
    QString name;
    QString user;
    /// 0 for text or a link.
    qint64 attachment = 0;
    QString file;
    bool isLate = false;
    FileItem item;
};

/// A file that is uploaded again gains "-1" or "-2" before an extension, and after "-7" a UUID. Java needs
/// the name that it had.
QString withoutUploadCount(QString name) {
    static const QRegularExpression count(
        R"((?<=.)(-[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}|-\d{1,2})+(?=(\.[A-Za-z]\w*)*$))");
    return name.remove(count);
}

/// The ways to read "name_user_attachment_file". There are two if a group's name ends with a number, or the
/// file's name starts with one.
std::vector<CanvasUpload> readingsOf(const FileItem& entry) {
    static const QString rest = R"(_(?:(?<attachment>\d+)_(?<file>.+)|(?:text|link)\.html)$)";
    static const QRegularExpression anonymous(
        R"(^(?<late>LATE_)?(?<name>anon)(?<alsoLate>_LATE)?_(?<user>[A-Za-z0-9]+))" + rest);
    static const QRegularExpression named(R"(^(?!player_)(?<name>.*?)(?<late>_(?i:late))?_(?<user>\d+))" +
                                          rest);
    static const QRegularExpression numbered(R"(^(?!player_)(?<name>.*?_\d+)_(?<user>\d+))" + rest);
    std::vector<CanvasUpload> readings;
    for (const QRegularExpression* pattern : {&anonymous, &named, &numbered}) {
        const QRegularExpressionMatch match = pattern->match(entry.name);
        const bool isAnonymous = pattern == &anonymous;
        const bool isOtherReading = pattern == &numbered && !readings.empty() && !readings[0].isLate &&
                                    match.captured("name") == readings[0].name + u'_' + readings[0].user;
        if (entry.isFolder() || !match.hasMatch() || (!readings.empty() && !isOtherReading))
            continue;
        readings.push_back({isAnonymous ? "anon " + match.captured("user") : match.captured("name"),
                            match.captured("user"), match.captured("attachment").toLongLong(),
                            match.hasCaptured("file") ? match.captured("file") : entry.name,
                            match.hasCaptured("late") || match.hasCaptured("alsoLate"), entry});
    }
    return readings;
}

/// Canvas numbers attachments as they come, so those of one assignment are near one another.
std::vector<CanvasUpload> likeliestReadings(const std::vector<std::vector<CanvasUpload>>& all) {
    std::vector<qint64> certain;
    QHash<QString, QSet<QString>> namesOfUser;
    for (const std::vector<CanvasUpload>& readings : all) {
        if (readings.size() == 1 && readings[0].attachment > 0)
            certain.push_back(readings[0].attachment);
        namesOfUser[readings[0].user] << readings[0].name;
    }
    std::ranges::sort(certain);
    std::vector<CanvasUpload> uploads;
    for (const std::vector<CanvasUpload>& readings : all) {
        const CanvasUpload& first = readings.front();
        const CanvasUpload& last = readings.back();
        bool isGroupsNumber = last.attachment == 0 || namesOfUser[first.user].size() > 1 ||
                              (first.user.size() < 3 && last.attachment > first.attachment);
        if (!certain.empty() && last.attachment != 0) {
            const qint64 usual = certain[certain.size() / 2];
            isGroupsNumber = std::abs(last.attachment - usual) < std::abs(first.attachment - usual);
        }
        uploads.push_back(isGroupsNumber ? last : first);
    }
    return uploads;
}

/// "weights-2.json" may be the student's own name for it. Then another of their files says so.
void removeUploadCounts(std::vector<CanvasUpload>& uploads) {
    constexpr qint64 maxSourceBytes = 1 << 20;
    QMultiHash<QString, const FileItem*> sourcesOfUser;
    for (const CanvasUpload& upload : uploads) {
        if (looksLikeSource(upload.file) && !upload.item.isRefused())
            sourcesOfUser.insert(upload.user, &upload.item);
    }
    for (CanvasUpload& upload : uploads) {
        const QString plain = withoutUploadCount(upload.file);
        const auto namesIt = [&](const FileItem* source) {
            return source != &upload.item &&
                   source->bytesAt(0, maxSourceBytes).contains(upload.file.toUtf8());
        };
        if (plain != upload.file && std::ranges::none_of(sourcesOfUser.values(upload.user), namesIt))
            upload.file = plain;
    }
}

} // namespace

std::optional<Download> canvasDownload(const std::vector<FileItem>& entries) {
    Download download{"canvas"};
    std::vector<std::vector<CanvasUpload>> readings;
    for (const FileItem& entry : entries) {
        if (std::vector<CanvasUpload> own = readingsOf(entry); own.empty())
            download.strays.push_back(entry);
        else
            readings.push_back(std::move(own));
    }
    std::vector<CanvasUpload> uploads = likeliestReadings(readings);
    // Numbers in a plain folder's names, such as a date, repeat. Canvas gives each user one name, and each
    // attachment its own number.
    QHash<QString, QSet<QString>> namesOfUser;
    for (const CanvasUpload& upload : uploads)
        namesOfUser[upload.user] << upload.name;
    QSet<QString> attachments;
    std::erase_if(uploads, [&](const CanvasUpload& upload) {
        if (namesOfUser[upload.user].size() > 1)
            download.strays.push_back(upload.item);
        else
            attachments << (upload.attachment > 0 ? QString::number(upload.attachment) : upload.item.name);
        return namesOfUser[upload.user].size() > 1;
    });
    if (uploads.empty() || uploads.size() < download.strays.size() ||
        attachments.size() * 2 <= std::ssize(uploads))
        return std::nullopt;

    removeUploadCounts(uploads);
    std::ranges::stable_sort(uploads, {}, &CanvasUpload::attachment);
    std::map<QString, std::size_t> latestOf;
    for (const CanvasUpload& upload : uploads) {
        if (latestOf.try_emplace(upload.user, download.attempts.size()).second)
            download.attempts.push_back({{studentOf(
                download.system, upload.name.isEmpty() ? upload.user : upload.name, upload.user)}});
        // The same name again replaces the earlier file, in a new attempt.
        if (HandIn again = download.attempts[latestOf[upload.user]];
            std::erase_if(again.files, [&](const FileItem& other) { return other.name == upload.file; }) >
            0) {
            latestOf[upload.user] = download.attempts.size();
            download.attempts.push_back(std::move(again));
        }
        HandIn& handIn = download.attempts[latestOf[upload.user]];
        handIn.isMarkedLate |= upload.isLate;
        handIn.files.push_back(renamed(upload.item, upload.file));
    }
    return download;
}

} // namespace ringside
