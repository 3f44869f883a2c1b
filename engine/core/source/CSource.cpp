#include "core/source/CSource.h"

#include "core/Encoding.h"
#include "core/source/Tokenizer.h"

#include <QRegularExpression>
#include <QSet>

namespace ringside {
namespace {

/// Follows a file's conditionals far enough to drop what is plainly disabled, and to keep the braces balanced
/// where each branch opens its own.
class Conditionals {
public:
    Conditionals(QStringList& tokens, CSource::Undefined undefined)
        : m_tokens(tokens), m_undefined(undefined) {}

    bool isDisabled() const { return std::ranges::any_of(m_open, &Branch::isDisabled); }

    void takeDirective(const QString& name, const QString& rest) {
        static const QRegularExpression firstWord(R"(^\s*(\w+)\s*($|/)?)");
        const QRegularExpressionMatch word = firstWord.match(rest);
        const QString macro = word.captured(1);
        if (name == u"define" && !isDisabled()) {
            m_defined << macro;
        } else if (name.startsWith("if")) {
            const bool isUndefined = m_undefined == CSource::Undefined::Dropped &&
                                     !m_defined.contains(macro) && !macro.startsWith(u'_');
            m_open.push_back({m_tokens.size(), (name == u"if" && macro == u"0" && word.hasCaptured(2)) ||
                                                   (name == u"ifdef" && isUndefined)});
        } else if (name == u"endif" && !m_open.empty()) {
            m_open.pop_back();
        } else if (name.startsWith("el") && !m_open.empty()) {
            const QStringList before = m_tokens.sliced(m_open.back().start);
            const qsizetype opened = before.count("{") - before.count("}");
            m_tokens += QStringList(std::abs(opened), opened > 0 ? "}" : "{");
            m_open.back() = {m_tokens.size(), false};
        }
    }

private:
    struct Branch {
        qsizetype start = 0;
        bool isDisabled = false;
    };

    QStringList& m_tokens;
    CSource::Undefined m_undefined;
    QStringList m_defined{"linux", "unix"};
    std::vector<Branch> m_open;
};

} // namespace

CSource::CSource(const QByteArray& content, Undefined undefined) {
    static const QRegularExpression directive(R"(^\#[ \t]*(\w*)(.*))");
    static const QRegularExpression quotedPath(R"re(^\s*"([^"]+)")re");
    const QString text = decodeText(content).replace("\r\n", "\n").replace(u'\r', u'\n').remove("\\\n");
    Conditionals conditionals(m_tokens, undefined);
    for (const QStringView token : tokenize(text, Syntax::C)) {
        if (token.startsWith(u'#')) {
            const QRegularExpressionMatch parts = directive.match(token.toString());
            conditionals.takeDirective(parts.captured(1), parts.captured(2));
            if (parts.captured(1) == u"include" && !conditionals.isDisabled())
                m_localIncludes << quotedPath.match(parts.captured(2)).captured(1);
        } else if (!conditionals.isDisabled()) {
            m_tokens << token.toString();
        }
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

bool CSource::returns(const QString& function, const QString& type) const {
    const QStringList declaration{type, function, "("};
    return !std::ranges::search(m_tokens, declaration).empty();
}

bool CSource::isLineBot() const {
    static const QRegularExpression ready(R"re(^"ready( reusable)?(\\[rn])*"$)re",
                                          QRegularExpression::CaseInsensitiveOption);
    return mentions("main") && m_tokens.indexOf(ready) >= 0;
}

CSource::References CSource::references() const {
    References references;
    QSet<QString> defined;
    int braces = 0;
    int parentheses = 0;
    // The name that the current top-level declaration is of.
    QString within;
    bool isNamed = false;
    for (qsizetype index = 0; index + 1 < m_tokens.size(); ++index) {
        const QString& token = m_tokens[index];
        const QString& next = m_tokens[index + 1];
        braces = std::max(braces + (token == u"{" ? 1 : 0) - (token == u"}" ? 1 : 0), 0);
        parentheses = std::max(parentheses + (token == u"(" ? 1 : 0) - (token == u")" ? 1 : 0), 0);
        if (braces > 0 && isIdentifier(token)) {
            references.insert(token, {within, next == u"("});
            defined << within;
        } else if (braces == 0 && (token == u";" || token == u"}")) {
            isNamed = false;
        } else if (braces == 0 && !isNamed && isIdentifier(token)) {
            const bool isFunction = next == u"(" && parentheses == 0 && m_tokens.value(index + 2) != u"*";
            // A semicolon also ends an old-style parameter, which leaves the name as it was.
            isNamed = isFunction || (next == u"[" && m_tokens.indexOf("=", index) >= 0 &&
                                     m_tokens.indexOf("=", index) < m_tokens.indexOf(";", index));
            within = isNamed ? token : within;
        }
    }
    for (const QString& function : definedFunctions())
        defined << function;
    references.removeIf([&](const References::iterator& use) { return !defined.contains(use.key()); });
    return references;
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

} // namespace ringside
