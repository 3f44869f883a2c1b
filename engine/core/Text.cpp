#include "core/Text.h"

#include "core/Error.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace ringside {
namespace {

bool isAsciiDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

/// Takes the digits at `position`, without their leading zeros.
QStringView takeNumber(QStringView text, qsizetype& position) {
    while (position < text.size() && text[position] == u'0')
        ++position;
    const qsizetype start = position;
    while (position < text.size() && isAsciiDigit(text[position]))
        ++position;
    return text.sliced(start, position - start);
}

qsizetype editDistance(const QString& from, const QString& to) {
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

bool naturallyBefore(const QString& left, const QString& right) {
    qsizetype inLeft = 0;
    qsizetype inRight = 0;
    while (inLeft < left.size() && inRight < right.size()) {
        if (isAsciiDigit(left[inLeft]) && isAsciiDigit(right[inRight])) {
            const QStringView first = takeNumber(left, inLeft);
            const QStringView second = takeNumber(right, inRight);
            if (first != second)
                return first.size() != second.size() ? first.size() < second.size() : first < second;
            continue;
        }
        const QChar first = left[inLeft++].toCaseFolded();
        const QChar second = right[inRight++].toCaseFolded();
        if (first != second)
            return first < second;
    }
    const bool leftEnded = inLeft == left.size();
    const bool rightEnded = inRight == right.size();
    return leftEnded != rightEnded ? leftEnded : left < right;
}

QString nearestName(const QString& typed, const QStringList& candidates) {
    const QString wanted = typed.left(100).toLower();
    const auto nearest = std::ranges::min_element(candidates, {}, [&](const QString& candidate) {
        return candidate.startsWith(wanted) ? 0 : editDistance(wanted, candidate.toLower());
    });
    return nearest == candidates.end() ? QString() : *nearest;
}

Message suggestion(const QString& typed, const QStringList& candidates) {
    return Text::deferred("Did you mean \"%1\"? The choices are: %2.")
        .arg(nearestName(typed, candidates), candidates.join(", "));
}

QString printable(QString text) {
    text.replace("\r\n", "\n");
    for (QChar& character : text) {
        const bool isControl = character < u' ' || (character >= u'\x7f' && character <= u'\x9f');
        if (isControl && character != u'\n' && character != u'\t')
            character = QChar::ReplacementCharacter;
    }
    return text;
}

QStringList splitWords(const QString& command) {
    QStringList words;
    bool isInWord = false;
    QChar quote;
    for (qsizetype index = 0; index < command.size(); ++index) {
        const QChar character = command[index];
        if (quote.isNull() && character.isSpace()) {
            isInWord = false;
            continue;
        }
        if (!std::exchange(isInWord, true))
            words.emplace_back();
        const QChar next = index + 1 < command.size() ? command[index + 1] : QChar();
        if (character == u'\\' && !next.isNull() &&
            (quote.isNull() || (quote == u'"' && (next == u'"' || next == u'\\'))))
            words.last() += command[++index];
        else if (quote.isNull() ? character == u'"' || character == u'\'' : character == quote)
            quote = quote.isNull() ? character : QChar();
        else
            words.last() += character;
    }
    if (!quote.isNull())
        throw UsageError(Text::tr("A closing quote is missing in: %1").arg(command));
    return words;
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QString shortList(QStringList names, qsizetype maxNames) {
    if (const qsizetype more = names.size() - maxNames; more > 0)
        names = names.first(maxNames) << Text::tr("and %n more", nullptr, static_cast<int>(more));
    return names.join(", ");
}

} // namespace ringside
