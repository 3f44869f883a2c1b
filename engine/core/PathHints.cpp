#include "core/PathHints.h"

#include <QRegularExpression>

namespace ringside {
namespace {

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QRegularExpression anyWordOf(const QString& words) {
    return anyCase("(?<![a-z])(" + words + ")(?![a-z])");
}

/// "Bot_Test" for "BotTest".
QString withWordsApart(QString path) {
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
    return path.replace(hump, "_");
}

constexpr auto versionWords =
    R"((v|ver|version|rev|try|attempt|part|step|task|week|lab|hw)[ _.-]?\d+[a-z]?|final|new|latest|fixed|current)";

} // namespace

QString fileNameOf(const QString& path) {
    return path.section(u'/', -1);
}

QString folderOf(const QString& path) {
    return path.size() < 2 ? QString() : path.left(path.lastIndexOf(u'/', -2) + 1);
}

QString stemOf(const QString& path) {
    static const QRegularExpression suffix = anyCase(R"((?<=.)(\.(c|cpp|py|java|js|cs)\.txt|\.[^.]*)$)");
    return fileNameOf(path).remove(suffix);
}

int oldWordsIn(const QString& path) {
    static const QRegularExpression word =
        anyWordOf("old|older|bak|backups?|copy|copies|kopie|copie|copia|orig|original|prev|previous|drafts?|"
                  "unused|attic|"
                  "archived?|deprecated|template|examples?|samples?|skeleton|starter");
    return static_cast<int>(withWordsApart(path).count(word));
}

int testWordsIn(const QString& path) {
    static const QRegularExpression word = anyWordOf("(unit|conf)?tests?|testing|tester|spec|benchmarks?");
    return static_cast<int>(withWordsApart(path).count(word));
}

bool looksLikeOpponent(const QString& path) {
    static const QRegularExpression word = anyWordOf("opponents?|baselines?|random|dummy|sparring|human");
    return withWordsApart(path).contains(word);
}

bool isLayoutFolder(const QString& name) {
    static const QRegularExpression layout =
        anyCase("^(src|main|java|bin|obj|out|build|target|classes|debug|release|dist)$");
    return name.contains(layout);
}

bool looksLikeSection(const QString& name) {
    static const QRegularExpression section = anyCase(
        R"(^((sec|section|class|cohort|period|tutorial|recitation)([ _-]*\d+[a-z]?|[ _-]+[a-z])|late([ _-]\w+)?)$)");
    return withWordsApart(name).contains(section);
}

bool looksLikeVersion(const QString& name) {
    static const QRegularExpression version = anyCase(QString("^(%1)$").arg(versionWords));
    return name.contains(version);
}

bool isVariantOf(const QString& stem, const QString& base) {
    static const QRegularExpression addition =
        anyCase(QString(R"(^([ _.()-]*(%1|\d++))+\)?$)").arg(versionWords));
    // "bot12" is no variant of "bot1".
    return stem.size() > base.size() && stem.size() < 100 && !base.isEmpty() &&
           stem.startsWith(base, Qt::CaseInsensitive) &&
           !(base.back().isDigit() && stem[base.size()].isDigit()) &&
           stem.sliced(base.size()).contains(addition);
}

bool isGenericName(const QString& name) {
    return QStringList{"bot",   "mybot", "main", "__main__", "index",  "player",
                       "agent", "entry", "src",  "code",     "project"}
        .contains(name, Qt::CaseInsensitive);
}

bool looksLikeSource(const QString& path) {
    static const QRegularExpression source =
        anyCase(R"(\.(c|cc|cpp|cxx|py|java|[mc]?js|cs|ipynb|rb|go|rs|kt|hs|ts|scala|swift)(\.txt)?$)");
    return path.contains(source);
}

bool isHeader(const QString& path) {
    static const QRegularExpression header = anyCase(R"(\.h(h|pp)?$)");
    return path.contains(header);
}

bool looksLikeSubmission(const QString& path) {
    static const QRegularExpression document =
        anyCase(R"(^(?!readme|licen[cs]e|notes\.|input\.txt|move\.txt|cmakelists|requirements))"
                R"((.*(\.(pdf|docx?|odt|rtf|pages|txt|md|png|jpe?g|heic)|~)|player_.*(?<!\.h))$)");
    return looksLikeSource(path) || fileNameOf(path).contains(document);
}

} // namespace ringside
