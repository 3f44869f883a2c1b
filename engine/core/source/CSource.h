#pragma once

#include <QHash>
#include <QStringList>

#include <vector>

namespace ringside {

/// A rough reading of a C file, without its comments and `#if 0` blocks. It is enough to tell what kind of
/// bot the file is; the compiler has the last word.
class CSource {
public:
    /// What becomes of an `#ifdef` block whose macro the file has not defined, and a header may have.
    enum class Undefined : std::uint8_t { Kept, Dropped };

    explicit CSource(const QByteArray& content, Undefined undefined = Undefined::Kept);

    /// Whether `word` stands in the code, outside strings.
    bool mentions(const QString& word) const { return m_tokens.contains(word); }
    /// The functions that it defines at its top level, in order.
    QStringList definedFunctions() const;
    /// Those of them that take nothing and return an int, as one with no type does.
    QStringList plainIntFunctions() const;

    /// Whether it declares `function` with that one word as its type.
    bool returns(const QString& function, const QString& type) const;
    /// Whether it is a whole program that answers "ready", whatever its functions are called.
    bool isLineBot() const;

    struct Use {
        /// The function, or the table at the top level, that it stands in.
        QString within;
        bool isCall = false;
    };
    /// The uses of each of its own functions and tables.
    using References = QMultiHash<QString, Use>;
    References references() const;

    /// The first word after each "function(".
    QStringList firstArgumentsOf(const QString& function) const;
    /// The files that it includes with quotes.
    const QStringList& localIncludes() const { return m_localIncludes; }

private:
    QStringList m_tokens;
    QStringList m_localIncludes;
};

/// By its name, which may have the ".txt" that Notepad adds.
bool isCFile(const QString& path);

} // namespace ringside
