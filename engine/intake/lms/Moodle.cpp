#include "intake/lms/LmsDownload.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace ringside {
namespace {

void addToHash(const std::vector<FileItem>& items, QCryptographicHash& hash) {
    for (const FileItem& item : items) {
        hash.addData(item.name.toUtf8() + '/' + QByteArray::number(item.size()));
        if (item.isFolder() && !item.isLink())
            addToHash(item.children(), hash);
        else if (!item.isRefused() && !item.isLink())
            hash.addData(item.bytesAt(0, maxBotBytes));
    }
}

/// The start of "Group-Member" that all have in common, without its hyphen.
QString commonGroupName(const std::vector<HandIn>& copies) {
    QString common = copies.front().students.front().name;
    for (const HandIn& copy : copies)
        common.truncate(std::ranges::mismatch(common, copy.students.front().name).in1 - common.begin());
    return common.left(std::max<qsizetype>(common.lastIndexOf(u'-'), 0));
}

/// Before Moodle 4.1, each member of a group has a copy of its files, under "Group-Member".
void joinGroups(Download& download) {
    const auto nameOf = [](const HandIn& handIn) { return handIn.students.front().name; };
    if (!std::ranges::all_of(download.attempts,
                             [&](const HandIn& handIn) { return nameOf(handIn).indexOf(u'-') > 0; }))
        return;
    std::map<std::pair<QString, QByteArray>, std::vector<HandIn>> groups;
    for (const HandIn& handIn : download.attempts) {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        addToHash(handIn.files, hash);
        groups[{nameOf(handIn).section(u'-', 0, 0), hash.result()}].push_back(handIn);
    }
    if (groups.size() == download.attempts.size())
        return;
    download.attempts.clear();
    for (const auto& [key, copies] : groups) {
        const QString group = commonGroupName(copies);
        HandIn& joined = download.attempts.emplace_back(HandIn{.files = copies.front().files});
        for (const HandIn& copy : copies) {
            Student& member = joined.students.emplace_back(copy.students.front());
            if (joined.students.size() > 1)
                download.setAside.push_back({group, member.name, SetAside::SameCopy});
            // Of a group of one, it is not known which hyphen ends its name.
            member.group = copies.size() > 1 ? group : key.first;
            member.name.remove(0, member.group.size() + 1);
        }
    }
}

} // namespace

std::optional<Download> moodleDownload(const std::vector<FileItem>& entries) {
    // The number is a participant's, or from Moodle 4.1 a group's. The default group has none.
    static const QRegularExpression pattern(R"(^(.*?)(?:_(\d*))?_assignsubmission_[a-z]+(?:_(.*))?$)");
    Download download{"moodle"};
    std::map<std::pair<QString, QString>, HandIn> byOwner;
    for (const FileItem& entry : entries) {
        const QRegularExpressionMatch match = pattern.match(entry.name);
        if (!match.hasMatch()) {
            download.strays.push_back(entry);
            continue;
        }
        HandIn& handIn =
            byOwner[{match.captured(2), match.captured(2).isEmpty() ? match.captured(1) : QString()}];
        handIn.students = {studentOf(download.system, match.captured(1), match.captured(2))};
        if (entry.isFolder() && !entry.isRefused() && match.captured(3).isEmpty())
            std::ranges::copy(entry.allChildren(), std::back_inserter(handIn.files));
        else
            handIn.files.push_back(
                renamed(entry, match.captured(3).isEmpty() ? entry.name : match.captured(3)));
    }
    if (byOwner.empty())
        return std::nullopt;
    for (auto& [owner, handIn] : byOwner)
        download.attempts.push_back(std::move(handIn));
    joinGroups(download);
    // Under blind marking all are called "Participant", in the teacher's language.
    QSet<QString> names;
    for (const HandIn& handIn : download.attempts) {
        for (const Student& student : handIn.students)
            names << student.name;
    }
    if (names.size() == 1 && (byOwner.size() > 1 || names.contains("Participant"))) {
        for (HandIn& handIn : download.attempts) {
            for (Student& student : handIn.students)
                student.name += u' ' + student.id;
        }
    }
    return download;
}

} // namespace ringside
