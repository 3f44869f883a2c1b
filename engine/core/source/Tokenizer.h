#pragma once

#include <QStringList>

namespace ringside {

enum class Syntax : std::uint8_t {
    C,     ///< Each preprocessor directive is one token.
    LikeC, ///< Any language with C's comments. An #include counts as one.
    Python,
    Shell,
};

/// The words, literals and signs of `code`, without its comments. They are views of `code`. This is for what
/// must be known of source that has not been compiled, or does not compile.
QList<QStringView> tokenize(const QString& code, Syntax syntax);

inline bool isIdentifier(const QString& token) {
    return !token.isEmpty() && (token[0].isLetter() || token[0] == u'_');
}

} // namespace ringside
