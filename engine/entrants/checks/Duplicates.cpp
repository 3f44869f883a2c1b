#include "entrants/checks/Duplicates.h"

#include "core/Text.h"
#include "entrants/CSource.h"
#include "entrants/Manifest.h"
#include "entrants/languages/Language.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace ringside {
namespace {

constexpr auto duplicateCode = "duplicate";

QStringList tokensOf(const BotFile& file, const QString& language) {
    static const QString token = R"(|("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|\w++|\S))";
    static const QRegularExpression likeC(
        R"(//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|\#[ \t]*include[^\n]*+)" + token);
    static const QRegularExpression likePython(R"((?<!\S)\#[^\n]*+)" + token);
    QStringList tokens;
    for (const QRegularExpressionMatch& match :
         (language == u"Python" || language == u"Script" ? likePython : likeC)
             .globalMatch(decodeText(file.content))) {
        if (match.hasCaptured(1))
            tokens << match.captured(1);
    }
    return tokens;
}

bool isWord(const QString& token) {
    return !token.isEmpty() && (token[0].isLetter() || token[0] == u'_');
}

/// Whether the word at `index`, seen for the first time, is a name that the author chose. In doubt it is not,
/// since that can only make two programs differ.
bool isOwnName(const QStringList& tokens, qsizetype index) {
    static const QStringList steering{"return", "else", "case",   "do",   "new", "in",   "not",
                                      "and",    "or",   "import", "from", "if",  "elif", "while"};
    static const QStringList fixed =
        steering + QStringList{"Rock",     "Paper",         "Scissors",    "Unknown",      "Player1",
                               "Player2",  "Tie",           "true",        "false",        "True",
                               "False",    "break",         "continue",    "int",          "long",
                               "short",    "char",          "float",       "double",       "bool",
                               "unsigned", "static",        "const",       "let",          "var",
                               "for",      "player_random", "player_rock", "player_paper", "player_scissors"};
    const QString before = tokens.value(index - 1);
    const QString after = tokens.value(index + 1);
    if (fixed.contains(tokens[index]) || before == u"." || before == u">")
        return false;
    if (after == u"(")
        return (isWord(before) && !steering.contains(before)) ||
               (before == u"*" && fixed.contains(tokens.value(index - 2)));
    return after != u"." && after != u":" && !steering.contains(before);
}

/// The file with each of its author's names replaced by a number.
QByteArray shapeOf(const BotFile& file, const Entrant& entrant) {
    const Language* language = languageOf(file);
    if ((language && language->isCompiled) || (!language && !file.path.endsWith(".h")))
        return file.content;
    const QStringList tokens = tokensOf(file, language ? language->name : QString());
    QHash<QString, QString> spellings;
    QStringList shape;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const QString& token = tokens[index];
        if (isWord(token) && !spellings.contains(token))
            spellings[token] = isOwnName(tokens, index) ? u'$' + QString::number(spellings.size()) : token;
        const bool isBotName = token.startsWith(u'"') && (tokens.value(index - 4) == u"register_player" ||
                                                          entrant.source.interface == u"highlow");
        shape << (isBotName ? QString("$name") : spellings.value(token, token));
    }
    return shape.join(u' ').toUtf8();
}

QByteArray fingerprintOf(const Entrant& entrant) {
    const BotSource& source = entrant.source;
    const bool isOneFile = source.interface == u"lab" && source.entryFile();
    const QStringList included =
        isOneFile ? CSource(source.entryFile()->content).localIncludes() : QStringList();
    QByteArrayList hashes{Manifest(source.files).run.join(u' ').toUtf8(), source.function.toUtf8()};
    for (const BotFile& file : source.files) {
        const bool isPart =
            isOneFile ? file.path == source.entry || (included.contains(file.path) && file.path != u"rps.h")
                      : file.path != manifestName;
        if (isPart)
            hashes << QCryptographicHash::hash(shapeOf(file, entrant), QCryptographicHash::Sha256);
    }
    std::ranges::sort(hashes);
    return hashes.join();
}

} // namespace

void markDuplicates(std::vector<Entrant>& entrants) {
    std::map<QByteArray, std::vector<Entrant*>> alike;
    for (Entrant& entrant : entrants) {
        std::erase_if(entrant.findings, [](const Finding& finding) { return finding.code == duplicateCode; });
        if (entrant.isBuilt && !entrant.source.files.empty())
            alike[fingerprintOf(entrant)].push_back(&entrant);
    }
    constexpr int mostNamed = 5;
    for (const auto& [fingerprint, group] : alike) {
        for (Entrant* entrant : group) {
            QStringList others;
            for (auto other = group.begin(); other != group.end() && others.size() <= mostNamed; ++other) {
                const bool isOwn = entrant->submission.isGraded() &&
                                   (*other)->submission.students == entrant->submission.students;
                if (*other != entrant && !isOwn)
                    others << (others.size() < mostNamed ? (*other)->name : Text::tr("and more"));
            }
            if (!others.isEmpty())
                entrant->findings.push_back(
                    {duplicateCode, Status::Warning,
                     Text::tr("Apart from names, comments and spacing, it has the same source as: %1. Short "
                              "bots can be alike by chance.")
                         .arg(others.join(", "))});
        }
    }
}

} // namespace ringside
