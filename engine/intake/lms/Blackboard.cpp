#include "core/Encoding.h"
#include "intake/lms/LmsDownload.h"

#include <QDateTime>
#include <QRegularExpression>

namespace ringside {
namespace {

/// The entries that share "Title_username" and a time.
struct BlackboardAttempt {
    QString receipt;
    std::vector<FileItem> files;
    QStringList fileNames;
};

using BlackboardAttempts = std::map<std::pair<QString, QString>, BlackboardAttempt>;

/// The name and the username, from "Name: First Last (username)" in any language.
std::optional<std::pair<QString, QString>> signerOf(const QString& receipt, const QString& prefix) {
    static const QRegularExpression firstLine(
        R"(^\s*[^:\r\n]+:\s*([^\r\n]*)\(([^()\r\n]+)\)[ \t]*(?:[\r\n]|$))");
    const QRegularExpressionMatch match = firstLine.match(receipt);
    if (!match.hasMatch() || !prefix.endsWith(u'_' + match.captured(2), Qt::CaseInsensitive))
        return std::nullopt;
    return std::pair(match.captured(1).trimmed(), match.captured(2));
}

/// Both parts of "Title_username" may hold underscores. Without any receipt, the title is what all have in
/// common.
QString titleOf(const BlackboardAttempts& attempts) {
    QString shared = attempts.begin()->first.first;
    for (const auto& [key, attempt] : attempts) {
        if (const auto signer = signerOf(attempt.receipt, key.first))
            return key.first.chopped(signer->second.size());
        shared.truncate(std::ranges::mismatch(shared, key.first).in1 - shared.begin());
    }
    return shared.left(shared.lastIndexOf(u'_') + 1);
}

/// Blackboard mangles unusual characters in a file's name, and the receipt has the original on the line
/// before.
QString originalName(const QString& receipt, const QString& stored, const QString& otherwise) {
    const QRegularExpression pair(R"(:[ \t]*([^\r\n]+?)[ \t]*[\r\n]+[^:\r\n]+:[ \t]*)" +
                                  QRegularExpression::escape(stored) + R"([ \t]*(?:[\r\n]|$))");
    const QString original = pair.match(receipt).captured(1).replace(u'\\', u'/').section(u'/', -1);
    return original.isEmpty() || original.startsWith(u'.') ? otherwise : original;
}

} // namespace

std::optional<Download> blackboardDownload(const std::vector<FileItem>& entries) {
    // The word before the time is "attempt" in the course's language.
    static const QRegularExpression pattern(
        R"(^(.+?)_\p{L}[\p{L}\p{M} ]*_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$)");
    Download download{"blackboard"};
    BlackboardAttempts attempts;
    for (const FileItem& entry : entries) {
        const QRegularExpressionMatch match = pattern.match(entry.name);
        if (!match.hasMatch() || !match.captured(1).contains(u'_')) {
            download.strays.push_back(entry);
            continue;
        }
        BlackboardAttempt& attempt = attempts[{match.captured(1), match.captured(2)}];
        if (match.hasCaptured(3)) {
            attempt.files.push_back(entry);
            attempt.fileNames << match.captured(3);
            continue;
        }
        download.setAside.push_back({{}, entry.name, SetAside::DownloadRecord});
        if (!entry.isRefused() && !entry.isFolder() && entry.size() < maxBotBytes) {
            attempt.receipt =
                decodeText(entry.read(entry.name).content).normalized(QString::NormalizationForm_C);
        }
    }
    if (attempts.empty())
        return std::nullopt;

    const QString title = titleOf(attempts);
    std::map<QString, std::pair<QString, QString>> signers;
    for (const auto& [key, attempt] : attempts) {
        const QString username =
            key.first.startsWith(title) ? key.first.sliced(title.size()) : key.first.section(u'_', -1);
        signers.try_emplace(key.first, username, username);
        if (const auto signer = signerOf(attempt.receipt, key.first))
            signers[key.first] = *signer;
    }
    for (const auto& [key, attempt] : attempts) {
        const auto& [name, username] = signers.at(key.first);
        const QString& stamp = key.second;
        HandIn& handIn = download.attempts.emplace_back(
            HandIn{{studentOf(download.system, name, username)},
                   stamp.left(10) + u'T' + stamp.sliced(11).replace(u'-', u':')});
        for (int index = 0; const FileItem& file : attempt.files)
            handIn.files.push_back(
                renamed(file, originalName(attempt.receipt, file.name, attempt.fileNames[index++])));
    }
    return download;
}

} // namespace ringside
