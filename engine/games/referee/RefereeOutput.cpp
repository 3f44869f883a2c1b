#include "games/referee/RefereeOutput.h"

#include "core/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ringside::referee {
namespace {

/// For a game without scores: each seat's is the number that it finished above.
SeatOutcomes scoredByPlace(SeatOutcomes outcomes) {
    for (SeatOutcome& own : outcomes)
        own.score = std::ranges::count_if(outcomes,
                                          [&](const SeatOutcome& other) { return other.place > own.place; });
    return outcomes;
}

std::optional<SeatOutcomes> outcomesOfScores(const QByteArray& output, int seats) {
    static const QRegularExpression onlyNumbers(R"(^[-+]?\d{1,18}+(?: [-+]?\d{1,18}+){0,7}$)");
    SeatOutcomes outcomes;
    for (const QByteArray& line : output.split('\n')) {
        const QString text = QString::fromUtf8(line).simplified();
        for (const QString& word : text.contains(onlyNumbers) ? text.split(u' ') : QStringList()) {
            const Score score = word.toLongLong();
            outcomes.push_back({score, -score, score < 0});
        }
    }
    if (std::ssize(outcomes) < seats)
        return std::nullopt;
    // Which of them are the scores would be a guess.
    if (std::ssize(outcomes) > seats)
        throw RefereeError(
            Text::deferred("printed %1 scores, but a match has %2 bots").arg(outcomes.size()).arg(seats));
    return outcomes;
}

struct PrintedResults {
    std::vector<QJsonObject> objects;
    bool isList = false;
};

/// The outermost objects with "ranks", each on one line or on several, among any other lines.
PrintedResults resultObjectsIn(const QByteArray& output) {
    PrintedResults results;
    const qsizetype lastRanks = output.lastIndexOf("\"ranks\"");
    qsizetype previousEnd = 0;
    for (qsizetype start = 0; (start = output.indexOf('{', start)) >= 0 && start < lastRanks;) {
        const auto parse = [&](qsizetype length, QJsonParseError& error) {
            return QJsonDocument::fromJson(QByteArray::fromRawData(output.constData() + start, length),
                                           &error)
                .object();
        };
        QJsonParseError error;
        qsizetype length = output.size() - start;
        QJsonObject object = parse(length, error);
        if (error.error == QJsonParseError::GarbageAtEnd) {
            length = error.offset;
            object = parse(length, error);
        }
        if (!object.contains("ranks")) {
            ++start;
            continue;
        }
        results.isList |= previousEnd > 0 && output.sliced(previousEnd, start - previousEnd).trimmed() == ",";
        results.objects.push_back(object);
        start = previousEnd = start + length;
    }
    return results;
}

std::vector<qint64> numbersOf(const QJsonObject& result, const QString& key, int seats) {
    constexpr double largest = 1e18;
    const QJsonArray values = result[key].toArray();
    std::vector<qint64> numbers;
    for (const auto& value : values) {
        if (value.isBool() || (value.isDouble() && std::abs(value.toDouble()) < largest))
            numbers.push_back(value.isBool() ? qint64{value.toBool()}
                                             : value.toInteger(std::llround(value.toDouble())));
    }
    return values.size() == seats && std::ssize(numbers) == seats ? numbers : std::vector<qint64>();
}

SeatOutcomes outcomesOfJson(const QJsonObject& result, int seats) {
    for (const QString key : {"ranks", "errors"}) {
        if (result.contains(key) && numbersOf(result, key, seats).empty())
            throw RefereeError(
                Text::deferred("printed \"%1\" that are not one number for each of the %2 seats")
                    .arg(key)
                    .arg(seats));
    }
    const std::vector<qint64> errors = numbersOf(result, "errors", seats);
    const std::vector<qint64> scores = numbersOf(result, "scores", seats);
    SeatOutcomes outcomes;
    for (const qint64 rank : numbersOf(result, "ranks", seats))
        outcomes.push_back({scores.empty() ? 0 : scores[outcomes.size()], rank,
                            !errors.empty() && errors[outcomes.size()] != 0});
    return scores.empty() ? scoredByPlace(outcomes) : outcomes;
}

} // namespace

std::optional<SeatOutcomes> outcomesIn(const QByteArray& output, const QString& protocol, int seats,
                                       bool takesLastGame) {
    const auto [objects, isList] = protocol == u"scores" ? PrintedResults() : resultObjectsIn(output);
    if (objects.empty())
        return protocol == u"json" ? std::nullopt : outcomesOfScores(output, seats);
    // The same result printed twice is still one game's.
    if (!takesLastGame && (isList || std::ranges::count(objects, objects.back()) < std::ssize(objects)))
        throw RefereeError(Text::deferred("printed the results of %1 games instead of one (make it play one "
                                          "game, and let Ringside repeat the match)")
                               .arg(objects.size()));
    return outcomesOfJson(objects.back(), seats);
}

SeatOutcomes outcomesOfEnd(const QByteArray& groups, int seats) {
    QByteArray named = groups.simplified().replace(' ', "");
    std::ranges::sort(named);
    if (named != QByteArray("01234567").left(seats))
        throw RefereeError(Text::deferred("did not name each seat once after ###End"));
    SeatOutcomes outcomes(seats);
    for (int place = 0; const QByteArray& group : groups.simplified().split(' ')) {
        for (const char digit : group)
            outcomes[digit - '0'].place = place;
        ++place;
    }
    return scoredByPlace(outcomes);
}

} // namespace ringside::referee
