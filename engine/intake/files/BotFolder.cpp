#include "intake/files/BotFolder.h"

#include "core/Encoding.h"
#include "core/Text.h"
#include "intake/files/Archive.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ringside {

void listFiles(const FileItem& folder, const QString& prefix, std::vector<PlacedItem>& files) {
    for (const FileItem& item : folder.children()) {
        // A link could bring in any file that the organiser can read.
        if (item.isLink() || std::ssize(files) > submissionLimits.entries)
            continue;
        if (item.isFolder() && !item.isRefused())
            listFiles(item, prefix + item.name + u'/', files);
        else
            files.emplace_back(prefix + item.name, item);
    }
}

void readBotFolder(const FileItem& folder, BotSource& source) {
    std::vector<PlacedItem> files;
    listFiles(folder, {}, files);
    readBotFiles(std::move(files), source);
}

void readBotFiles(std::vector<PlacedItem> files, BotSource& source) {
    std::ranges::stable_sort(files, {}, [&](const PlacedItem& file) {
        return file.first == source.entry ? -1 : file.second.size();
    });
    qint64 bytes = 0;
    for (const auto& [path, item] : files) {
        bytes += item.size();
        try {
            if (bytes > maxBotBytes || source.files.size() >= maxBotFiles)
                throw Unreadable(
                    Text::deferred("%1 exceeds the limit of %2 MiB or %3 files per bot.")
                        .arg(path, QString::number(maxBotBytes >> 20), QString::number(maxBotFiles)));
            source.files.push_back(item.read(path));
        } catch (const Unreadable& error) {
            noteLeftOut(source, error.deferredMessage());
        }
    }
    std::ranges::sort(source.files, naturallyBefore, &BotFile::path);
}

QSet<QString> usedNames(const BotFile& user) {
    static const QRegularExpression included(R"re(#\s*include\s*"(?:[^"\n]*[/\\])?([^"/\\\n]+)\.\w+")re");
    static const QRegularExpression imported(
        R"((*ANYCRLF)(?:^|[:;])[ \t]*(?|from\s+\.+\s+import\s+(\([^)]*|.*)|from\s+([\w.]+)\s+import|import\s+([\w., \t]+)))",
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression required(R"(['"]\.\.?/([^'"\n]+)['"])");
    static const QRegularExpression anyWord(R"(([\w$]+))");
    static const QRegularExpression pythonGap(R"([\s.,()]+)");
    static const QRegularExpression pathGap("[./]");
    const QString suffix = QFileInfo(user.path).suffix().toLower();
    const QRegularExpression* pattern = &included;
    if (suffix == u"py")
        pattern = &imported;
    else if (suffix.endsWith("js"))
        pattern = &required;
    else if (QStringList{"java", "cs", "class", "rs"}.contains(suffix))
        pattern = &anyWord;
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : pattern->globalMatch(decodeText(user.content))) {
        names << match.captured(1);
        if (pattern == &imported || pattern == &required) {
            for (const QString& part : match.captured(1).split(pattern == &imported ? pythonGap : pathGap))
                names << part;
        }
    }
    return names;
}

bool uses(const BotFile& user, const QString& path) {
    const QString stem = QFileInfo(path).completeBaseName();
    return user.path != path && user.content.contains(stem.toUtf8()) && usedNames(user).contains(stem);
}

void noteLeftOut(BotSource& source, const Message& cause) {
    constexpr int maxLines = 10;
    const QStringList lines = source.leftOut.english().split(u'\n', Qt::SkipEmptyParts);
    if (lines.size() <= maxLines && !lines.contains(cause.english()))
        source.leftOut = Message::joined(
            {source.leftOut, lines.size() < maxLines ? cause : Text::deferred("More files were skipped.")},
            "\n");
}

} // namespace ringside
