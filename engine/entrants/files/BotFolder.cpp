#include "entrants/files/BotFolder.h"

#include "core/Text.h"
#include "entrants/files/Archive.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ringside {
namespace {

using PlacedItem = std::pair<QString, Item>;

void listFiles(const Item& folder, const QString& prefix, std::vector<PlacedItem>& files) {
    for (const Item& item : folder.children()) {
        // A link could bring in any file that the organiser can read.
        if (item.isLink() || std::ssize(files) > submissionLimits.entries)
            continue;
        if (item.isFolder())
            listFiles(item, prefix + item.name + u'/', files);
        else
            files.emplace_back(prefix + item.name, item);
    }
}

} // namespace

void readBotFolder(const Item& folder, BotSource& source) {
    std::vector<PlacedItem> files;
    listFiles(folder, {}, files);
    std::ranges::stable_sort(files, {}, [&](const PlacedItem& file) {
        return file.first == source.entry ? -1 : file.second.size();
    });
    qint64 bytes = 0;
    for (const auto& [path, item] : files) {
        bytes += item.size();
        try {
            if (bytes > mostBotBytes || source.files.size() >= mostBotFiles)
                throw Unreadable(
                    Text::tr("%1 is past the limit of %2 MiB or %3 files for one bot.")
                        .arg(path, QString::number(mostBotBytes >> 20), QString::number(mostBotFiles)));
            source.files.push_back(item.read(path));
        } catch (const Unreadable& error) {
            noteLeftOut(source, error.message());
        }
    }
    std::ranges::sort(source.files, naturallyBefore, &BotFile::path);
}

bool uses(const BotFile& user, const QString& path) {
    const QString plainStem = QFileInfo(path.section(u'/', 0, 0)).completeBaseName();
    if (user.path == path || !user.content.contains(plainStem.toUtf8()))
        return false;
    const QString stem = QRegularExpression::escape(plainStem);
    const QString suffix = QFileInfo(user.path).suffix();
    QString pattern = R"(#\s*include\s*")" + stem + R"(\.h\w*")";
    if (suffix == u"py")
        pattern = R"((?m)^\s*(from\s+\.?|import\s+([\w.]+\s*,\s*)*))" + stem + R"(\b)";
    else if (suffix.endsWith("js"))
        pattern = R"(['"]\./)" + stem + R"(['"./])";
    else if (suffix == u"java" || suffix == u"cs")
        pattern = R"(\b)" + stem + R"(\b)";
    else if (suffix == u"class")
        pattern = stem;
    return QString::fromUtf8(user.content).contains(QRegularExpression(pattern));
}

void noteLeftOut(BotSource& source, const QString& cause) {
    constexpr int mostLines = 10;
    if (const qsizetype lines = source.leftOut.count(u'\n');
        lines <= mostLines && !source.leftOut.contains(cause))
        source.leftOut += (lines < mostLines ? cause : Text::tr("There are more.")) + u'\n';
}

} // namespace ringside
