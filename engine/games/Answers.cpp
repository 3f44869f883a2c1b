#include "games/Answers.h"

#include "core/Encoding.h"
#include "core/Text.h"

namespace ringside {

QString answerText(const QByteArray& answer) {
    // Nearly every answer is this plain, and a decoder costs a good part of a round trip.
    if (std::ranges::all_of(answer, [](unsigned char byte) { return byte > 0 && byte < 0x80; }))
        return QString::fromLatin1(answer).trimmed();
    // UTF-16 without its mark, or a C string with its end.
    return decodeText(answer).remove(QChar::Null).trimmed();
}

QString shownAnswer(const QByteArray& answer) {
    constexpr int longest = 40;
    const QString text = answerText(answer);
    return printable(text.size() > longest ? text.left(longest) + u'…' : text).simplified();
}

Move moveFromAnswer(const QByteArray& answer, const Game& game, const Question& question) {
    const QString word = game.usualSpelling(answerText(answer));
    QStringList allowed;
    for (const Move move : question.choices()) {
        if (allowed.emplace_back(game.moveKeyword(move).key).compare(word, Qt::CaseInsensitive) == 0)
            return move;
    }
    throw Fault(Verdict::Illegal, Text::deferred("answered \"%1\"").arg(shownAnswer(answer)),
                Text::deferred("the legal moves were %1").arg(allowed.join(", ")));
}

Fault badAnswerFault(const QString& problem) {
    if (problem == u"too-deep")
        return {Verdict::Output,
                Text::deferred("gave an answer that contains itself, or is nested more than 32 deep")};
    if (problem == u"too-large")
        return {Verdict::Output, Text::deferred("gave an answer of more than 1 MiB or 100,000 values")};
    return {Verdict::Illegal, Text::deferred("gave a malformed answer")};
}

} // namespace ringside
