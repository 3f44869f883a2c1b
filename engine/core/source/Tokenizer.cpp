#include "core/source/Tokenizer.h"

#include <QRegularExpression>

#include <map>

namespace ringside {

QList<QStringView> tokenize(const QString& code, Syntax syntax) {
    static const auto lexer = [](const QString& comment, const QString& special) {
        return QRegularExpression(comment + "|(" + special +
                                  R"(|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|\w++|\S))");
    };
    static const QString cComment = R"(//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?)";
    static const QString longString = R"("{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|`[^`]*+`)";
    static const std::map<Syntax, QRegularExpression> lexers{
        {Syntax::C, lexer(cComment, R"(\#(?:[^\n/]++|/(?!\*))*+)")},
        {Syntax::LikeC, lexer(cComment + R"(|\#[ \t]*include[^\n]*+)", longString)},
        {Syntax::Python, lexer(R"(\#[^\n]*+)", longString)},
        // The first line of a script is no comment.
        {Syntax::Shell, lexer(R"((?<=\s)\#[^\n]*+)", longString)}};
    QList<QStringView> tokens;
    for (const QRegularExpressionMatch& match : lexers.at(syntax).globalMatch(code)) {
        if (match.hasCaptured(1))
            tokens << QStringView(code).sliced(match.capturedStart(1), match.capturedLength(1));
    }
    return tokens;
}

} // namespace ringside
