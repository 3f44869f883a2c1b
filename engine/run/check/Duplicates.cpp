#include "run/check/Duplicates.h"

#include "core/Encoding.h"
#include "core/Text.h"
#include "core/source/CSource.h"
#include "core/source/Manifest.h"
#include "core/source/Tokenizer.h"
#include "toolchain/languages/Language.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace ringside {
namespace {

constexpr auto duplicateCode = "duplicate";

QStringList tokensOf(const BotFile& file, const QString& language) {
    static const QHash<QString, Syntax> syntaxes{{"Script", Syntax::Shell}, {"Python", Syntax::Python}};
    const QString code = decodeText(file.content);
    QStringList tokens;
    for (const QStringView token : tokenize(code, syntaxes.value(language, Syntax::LikeC)))
        tokens << token.toString();
    return tokens;
}

bool isAssigned(const QStringList& tokens, qsizetype index) {
    return tokens.value(index + 1) == u"=" && tokens.value(index + 2) != u"=";
}

/// The place of the innermost bracket that is open at `index`, looking back a little; -1 if there is none.
qsizetype openBracketBefore(const QStringList& tokens, qsizetype index) {
    constexpr qsizetype reach = 200;
    int depth = 0;
    for (qsizetype place = index - 1; place >= std::max<qsizetype>(index - reach, 0); --place) {
        const QChar first = tokens[place].front();
        depth += QStringView(u")]}").contains(first) ? 1 : 0;
        if (QStringView(u"([{").contains(first) && depth-- == 0)
            return place;
    }
    return -1;
}

/// Whether the word at `index` is only used there, as an operand or an argument. It then has its meaning from
/// elsewhere, as a constant of another file has.
bool isOnlyUsed(const QStringList& tokens, qsizetype index, const QStringList& steering) {
    const QString before = tokens.value(index - 1);
    if (isAssigned(tokens, index))
        return false;
    if (before != u"(" && before != u",")
        return before.size() == 1 && QStringView(u"=?+-/%!|[").contains(before.front());
    const qsizetype bracket = openBracketBefore(tokens, index);
    if (tokens.value(bracket) != u"(")
        return tokens.value(bracket) == u"[";
    const QString callee = tokens.value(bracket - 1);
    const QString beforeCallee = tokens.value(bracket - 2);
    const bool declares = callee == u"function" || callee == u"for" || beforeCallee == u"*" ||
                          (isIdentifier(beforeCallee) && !steering.contains(beforeCallee));
    return isIdentifier(callee) && !declares;
}

/// In a shell script, a bare word is most often a command or a string.
bool isOwnScriptName(const QStringList& tokens, qsizetype index) {
    const QString before = tokens.value(index - 1);
    return isAssigned(tokens, index) || before == u"read" || before == u"for" ||
           (before == u"r" && tokens.value(index - 3) == u"read");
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
    if (fixed.contains(tokens[index]) || before == u"." || before == u">" ||
        isOnlyUsed(tokens, index, steering))
        return false;
    if (after == u"(")
        return (isIdentifier(before) && !steering.contains(before)) ||
               (before == u"*" && fixed.contains(tokens.value(index - 2)));
    return after != u"." && after != u":" && !steering.contains(before);
}

/// The file with each of its author's names replaced by a number.
QByteArray shapeOf(const BotFile& file, const Entrant& entrant) {
    const Language* language = languageOf(file);
    if ((language && language->isCompiled) || (!language && !file.path.endsWith(".h")))
        return file.content;
    const QStringList tokens = tokensOf(file, language ? language->name : QString());
    const auto isOwn = language && language->name == u"Script" ? isOwnScriptName : isOwnName;
    QHash<QString, QString> spellings;
    QStringList shape;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const QString& token = tokens[index];
        if (isIdentifier(token) && !spellings.contains(token))
            spellings[token] = isOwn(tokens, index) ? u'$' + QString::number(spellings.size()) : token;
        const bool isBotName = token.startsWith(u'"') && (tokens.value(index - 4) == u"register_player" ||
                                                          entrant.source.interface == Interface::HighLow);
        shape << (isBotName ? QString("$name") : spellings.value(token, token));
    }
    return shape.join(u' ').toUtf8();
}

/// The files that say how it plays: not its notes, its makefile or what an earlier build left.
std::vector<const BotFile*> sourceFilesOf(const BotSource& source) {
    static const QRegularExpression otherSource(
        R"(\.(h|hh|hpp|inc|go|rs|rb|pl|lua|hs|kt|scala|ml|php|ts|sh|awk|tcl|pas|f90|jl|r|swift|zig|s)$)",
        QRegularExpression::CaseInsensitiveOption);
    const BotFile* entry = source.entryFile();
    const bool isOneFile = source.interface == Interface::Lab && entry;
    const Manifest manifest(source.files);
    QStringList named = isOneFile ? CSource(entry->content).localIncludes() : manifest.run + manifest.build;
    for (QString& path : named)
        path = QDir::cleanPath(isOneFile ? QFileInfo(source.entry).path() + u'/' + path : path);
    const Language* entryLanguage = entry ? languageOf(*entry) : nullptr;
    const auto isSource = [&](const BotFile& file) {
        const Language* language = languageOf(file);
        return language ? !language->isCompiled || language == entryLanguage
                        : file.path.contains(otherSource);
    };
    std::vector<const BotFile*> files;
    for (const BotFile& file : source.files) {
        const bool isPart = &file == entry || named.contains(file.path) || (!isOneFile && isSource(file));
        const QString name = file.path.section(u'/', -1);
        // Ringside's own headers replace the course's.
        if (isPart && name != manifestName && name != u"rps.h" && name != u"gamePlayers.h")
            files.push_back(&file);
    }
    return files;
}

/// Many bots may share one large file, which is read once.
class ShapeHashes {
public:
    QByteArray of(const BotFile& file, const Entrant& entrant) {
        QByteArray& hash = m_known[{file.path, entrant.source.interface, file.content}];
        if (hash.isEmpty())
            hash = QCryptographicHash::hash(shapeOf(file, entrant), QCryptographicHash::Sha256);
        return hash;
    }

private:
    std::map<std::tuple<QString, Interface, QByteArray>, QByteArray> m_known;
};

/// The shapes of the files that most bots have, byte for byte, and that were therefore handed out. What only
/// two have is a copy, however small the class.
QSet<QByteArray> handedOutShapes(const std::vector<Entrant>& entrants, ShapeHashes& shapeHashes) {
    constexpr qsizetype minOwners = 3;
    QHash<QByteArray, QHash<const Entrant*, const BotFile*>> copies;
    qsizetype bots = 0;
    for (const Entrant& entrant : entrants) {
        bots += entrant.source.files.empty() ? 0 : 1;
        for (const BotFile& file : entrant.source.files)
            copies[file.content].insert(&entrant, &file);
    }
    QSet<QByteArray> shapes;
    for (const auto& owners : std::as_const(copies)) {
        if (owners.size() < minOwners || 2 * owners.size() <= bots)
            continue;
        const Entrant* first = *std::min_element(owners.keyBegin(), owners.keyEnd());
        shapes << shapeHashes.of(*owners.value(first), *first);
    }
    return shapes;
}

/// Empty for a bot that has no source of its own.
QByteArray fingerprintOf(const Entrant& entrant, const QSet<QByteArray>& handedOut,
                         ShapeHashes& shapeHashes) {
    const BotSource& source = entrant.source;
    QByteArrayList hashes;
    for (const BotFile* file : sourceFilesOf(source)) {
        if (const QByteArray hash = shapeHashes.of(*file, entrant); !handedOut.contains(hash))
            hashes << hash;
    }
    if (hashes.isEmpty())
        return {};
    std::ranges::sort(hashes);
    return hashes.join() + Manifest(source.files).run.join(u' ').toUtf8() + '#' + source.function.toUtf8();
}

} // namespace

void markDuplicates(std::vector<Entrant>& entrants) {
    ShapeHashes shapeHashes;
    const QSet<QByteArray> handedOut = handedOutShapes(entrants, shapeHashes);
    std::map<QByteArray, std::vector<Entrant*>> alike;
    for (Entrant& entrant : entrants) {
        std::erase_if(entrant.findings, [](const Finding& finding) { return finding.code == duplicateCode; });
        if (entrant.isBuilt && !entrant.source.files.empty() && !entrant.isSuperseded())
            alike[fingerprintOf(entrant, handedOut, shapeHashes)].push_back(&entrant);
    }
    alike.erase(QByteArray());
    constexpr int maxNamed = 5;
    for (const auto& [fingerprint, group] : alike) {
        for (Entrant* entrant : group) {
            std::vector<Message> others;
            for (auto other = group.begin(); other != group.end() && std::ssize(others) <= maxNamed;
                 ++other) {
                const bool isOwn = entrant->submission.isStudents() &&
                                   (*other)->submission.students == entrant->submission.students;
                if (*other != entrant && !isOwn)
                    others.push_back(std::ssize(others) < maxNamed ? (*other)->name
                                                                   : Text::deferred("and more"));
            }
            if (!others.empty())
                entrant->findings.push_back(
                    {duplicateCode, Status::Warning,
                     Text::deferred("Apart from names, comments and spacing, it has the same source code as: "
                                    "%1. Short bots can be identical by chance.")
                         .arg(Message::joined(others, ", "))});
        }
    }
}

} // namespace ringside
