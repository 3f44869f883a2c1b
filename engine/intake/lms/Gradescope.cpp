#include "core/Encoding.h"
#include "core/Text.h"
#include "intake/lms/LmsDownload.h"
#include "intake/lms/YamlDocuments.h"

#include <QDateTime>
#include <QRegularExpression>

namespace ringside {
namespace {

constexpr auto metadataName = "submission_metadata.yml";

/// Its keys are Ruby's symbols, ":name". Some tools write them again without the colon.
YAML::Node metadataField(const YAML::Node& map, const std::string& key) {
    for (const std::string& spelling : {':' + key, key}) {
        if (map.IsMap() && map[spelling])
            return map[spelling];
    }
    return {};
}

QString metadataText(const YAML::Node& map, const std::string& key) {
    const YAML::Node value = metadataField(map, key);
    return value.IsScalar() ? QString::fromStdString(value.Scalar()).trimmed() : QString();
}

/// From Ruby's "2016-03-18 23:41:07.123456000 -04:00".
QString isoTime(const QString& text) {
    static const QRegularExpression pattern(
        R"(^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)?\s*(Z|UTC|[-+]\d\d:?\d\d)?$)");
    const QRegularExpressionMatch match = pattern.match(text);
    return match.hasMatch()
               ? match.captured(1) + u'T' + match.captured(2) + match.captured(3).replace("UTC", "Z")
               : QString();
}

HandIn describedHandIn(const QString& folder, const YAML::Node& facts) {
    HandIn handIn{{}, isoTime(metadataText(facts, "created_at"))};
    for (const YAML::Node& submitter : metadataField(facts, "submitters")) {
        const QString id = metadataText(submitter, "sid").isEmpty() ? metadataText(submitter, "email")
                                                                    : metadataText(submitter, "sid");
        Student& student =
            handIn.students.emplace_back(studentOf("gradescope", metadataText(submitter, "name"), id));
        student.key += id.isEmpty() ? folder : QString();
        student.email = metadataText(submitter, "email");
    }
    if (handIn.students.empty())
        handIn.students = {studentOf("gradescope", folder, {})};
    return handIn;
}

/// Students with different emails are different, though they share a placeholder such as "N/A" as their SID.
void replaceSharedIds(std::map<QString, HandIn>& byFolder) {
    QHash<QString, QSet<QString>> emailsOfId;
    std::vector<Student*> students;
    for (auto& [folder, handIn] : byFolder) {
        for (Student& student : handIn.students) {
            if (student.email.isEmpty())
                continue;
            emailsOfId[student.key] << student.email.toCaseFolded();
            students.push_back(&student);
        }
    }
    for (Student* student : students) {
        if (emailsOfId.value(student->key).size() > 1) {
            *student = studentOf("gradescope", student->name, student->email);
            student->email = student->id;
        }
    }
}

} // namespace

std::optional<Download> gradescopeDownload(const std::vector<FileItem>& entries) {
    const auto metadata = std::ranges::find(entries, metadataName, &FileItem::name);
    if (metadata == entries.end())
        return std::nullopt;
    Download download{"gradescope"};
    std::map<QString, HandIn> byFolder;
    try {
        // Ruby ends a document after some texts, and goes on with the next submission.
        for (const YAML::Node& document :
             yamlDocuments(decodeText(metadata->read(metadataName).content).toStdString())) {
            for (const auto& submission : document.IsMap() ? document : YAML::Node()) {
                const QString folder = QString::fromStdString(submission.first.as<std::string>());
                byFolder[folder] = describedHandIn(folder, submission.second);
            }
        }
        if (byFolder.empty())
            throw Error(Text::tr("%1 lists no submissions.").arg(metadataName));
    } catch (const YAML::Exception& error) {
        throw Error(
            Text::tr("%1 cannot be read: %2 on line %3.")
                .arg(metadataName, QString::fromStdString(error.msg), QString::number(error.mark.line + 1)));
    }
    replaceSharedIds(byFolder);
    for (const FileItem& entry : entries) {
        if (entry.isFolder() && entry.name.startsWith("submission_"))
            byFolder.try_emplace(entry.name, describedHandIn(entry.name, {})).first->second.files =
                entry.isRefused() ? std::vector{entry} : entry.allChildren();
        else if (const auto described = byFolder.find(entry.name); described != byFolder.end())
            described->second.files = {entry};
        else if (entry.name != metadataName)
            download.strays.push_back(entry);
    }
    download.setAside.push_back({{}, metadataName, SetAside::DownloadRecord});
    for (auto& [folder, handIn] : byFolder)
        download.attempts.push_back(std::move(handIn));
    std::ranges::stable_sort(download.attempts, {}, [](const HandIn& handIn) {
        return QDateTime::fromString(handIn.time, Qt::ISODate);
    });
    return download;
}

} // namespace ringside
