#include "entrants/CSource.h"

#include "core/Text.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace ringside {
namespace {

/// Follows the conditionals of a file far enough to know when it is inside `#if 0`.
class DisabledCode {
public:
    bool isInside() const { return m_depth > 0; }

    void takeDirective(const QString& name, const QString& rest) {
        static const QRegularExpression zero(R"(^\s*0\s*($|/))");
        if (name.startsWith("if"))
            m_depth += isInside() || (name == u"if" && zero.match(rest).hasMatch()) ? 1 : 0;
        else if (isInside() && (name == u"endif" || (m_depth == 1 && name.startsWith("el"))))
            --m_depth;
    }

private:
    int m_depth = 0;
};

bool isIdentifier(const QString& token) {
    return token[0].isLetter() || token[0] == u'_';
}

} // namespace

CSource::CSource(const QByteArray& content) {
    static const QRegularExpression piece(
        R"(//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?)"
        R"(|\#[ \t]*(?<directive>\w*)(?<rest>(?:[^\n/]++|/(?!\*))*+))"
        R"(|(?<token>"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|\w++|\S))");
    static const QRegularExpression quotedPath(R"re(^\s*"([^"]+)")re");
    const QString text = decodeText(content).replace("\r\n", "\n").replace(u'\r', u'\n').remove("\\\n");
    DisabledCode disabled;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        if (match.hasCaptured("directive"))
            disabled.takeDirective(match.captured("directive"), match.captured("rest"));
        if (disabled.isInside())
            continue;
        if (match.hasCaptured("token"))
            m_tokens << match.captured("token");
        else if (match.captured("directive") == u"include")
            m_localIncludes << quotedPath.match(match.captured("rest")).captured(1);
    }
    m_localIncludes.removeAll(QString());
}

QStringList CSource::definedFunctions() const {
    QStringList functions;
    QString candidate;
    int depth = 0;
    for (qsizetype index = 1; index < m_tokens.size(); ++index) {
        const QString& token = m_tokens[index];
        const QString& before = m_tokens[index - 1];
        if (depth == 0 && token == u"(" && isIdentifier(before) && !before.startsWith("__"))
            candidate = before;
        // A semicolon before the brace ends an old-style parameter's declaration.
        if (depth == 0 && token == u"{" && (before == u")" || before == u";") && !candidate.isEmpty())
            functions << std::exchange(candidate, {});
        if (token == u"(" || token == u"{")
            ++depth;
        else if (token == u")" || token == u"}")
            depth = std::max(depth - 1, 0);
    }
    return functions;
}

QStringList CSource::plainIntFunctions() const {
    const QStringList mayPrecede{"",      ";",        "}",      "int",    "long",
                                 "short", "unsigned", "static", "extern", "inline"};
    QStringList functions;
    int depth = 0;
    for (qsizetype index = 0; index < m_tokens.size(); ++index) {
        depth = std::max(depth + (m_tokens[index] == u"{" ? 1 : 0) - (m_tokens[index] == u"}" ? 1 : 0), 0);
        const qsizetype close = index + (m_tokens.value(index + 2) == u"void" ? 3 : 2);
        if (depth == 0 && isIdentifier(m_tokens[index]) && mayPrecede.contains(m_tokens.value(index - 1)) &&
            m_tokens.value(index + 1) == u"(" && m_tokens.value(close) == u")" &&
            m_tokens.value(close + 1) == u"{")
            functions << m_tokens[index];
    }
    functions.removeDuplicates();
    return functions;
}

CSource::Uses CSource::usesOf(const QString& function) const {
    Uses uses;
    int depth = 0;
    bool isInMain = false;
    for (qsizetype index = 0; index + 1 < m_tokens.size(); ++index) {
        const QString& token = m_tokens[index];
        const bool isCall = m_tokens[index + 1] == u"(";
        depth = std::max(depth + (token == u"{" ? 1 : 0) - (token == u"}" ? 1 : 0), 0);
        if (depth == 0 && isCall)
            isInMain = token == u"main";
        if (depth == 0 || token != function)
            continue;
        uses.asValue += isCall ? 0 : 1;
        uses.callsOutsideMain += isCall && !isInMain ? 1 : 0;
    }
    return uses;
}

QStringList CSource::firstArgumentsOf(const QString& function) const {
    QStringList arguments;
    for (qsizetype index = 0; index + 2 < m_tokens.size(); ++index) {
        if (m_tokens[index] == function && m_tokens[index + 1] == u"(")
            arguments << m_tokens.value(index + (m_tokens[index + 2] == u"&" ? 3 : 2));
    }
    return arguments;
}

bool isCFile(const QString& path) {
    return path.endsWith(".c", Qt::CaseInsensitive) || path.endsWith(".c.txt", Qt::CaseInsensitive);
}

QByteArray compilableText(QByteArray content) {
    if (QStringConverter::encodingForData(content).has_value())
        content = decodeText(content).toUtf8();
    if (content.endsWith('\x1a'))
        content.chop(1);
    return content;
}

} // namespace ringside
