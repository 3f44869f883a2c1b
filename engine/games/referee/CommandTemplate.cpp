#include "games/referee/CommandTemplate.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QRegularExpression>

namespace ringside::referee {
namespace {

/// In either case, since cgarena's are capitals. A script's ${name} is none.
const QRegularExpression& placeholderPattern() {
    static const QRegularExpression pattern(R"((?<!\$)\{([A-Za-z]+\d*)\})");
    return pattern;
}

QStringList placeholdersIn(const QStringList& words) {
    QStringList placeholders;
    for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(words.join(u' ')))
        placeholders << match.captured().toLower();
    return placeholders;
}

QString playerPlaceholder(int seat) {
    return QString("{p%1}").arg(seat + 1);
}

} // namespace

QStringList wordsOfTemplate(const QString& text) {
    QStringList known{"{seed}", "{players}", "{log}"};
    for (int seat = 0; seat < maxSeats; ++seat)
        known << playerPlaceholder(seat);
    QStringList words = splitWords(text);
    for (const QString& blank : placeholdersIn(words)) {
        if (!known.contains(blank))
            throw UsageError(Text::tr("The referee command cannot contain %1. %2")
                                 .arg(blank, suggestion(blank, known).text()));
    }
    return words;
}

QString templateProblem(const Settings& settings) {
    const QStringList words = wordsOfTemplate(settings.text("referee"));
    if (words.isEmpty())
        return Text::tr(
            "A custom game needs a referee command, such as referee='python3 referee.py {p1} {p2}'.");
    const QStringList placeholders = placeholdersIn(words);
    const int seats = settings.integer("seats");
    if (namesPlayers(words) && usesRelay(settings))
        return Text::tr("With the relay protocol, Ringside starts the bots. Remove {p1} or {players} from "
                        "the referee command.");
    for (int seat = 0; seat < maxSeats && namesPlayers(words); ++seat) {
        if (seat >= seats && placeholders.contains(playerPlaceholder(seat)))
            return Text::tr("The referee command contains %1, but a match has only %2 bots (seats).")
                .arg(playerPlaceholder(seat))
                .arg(seats);
        if (seat < seats && !placeholders.contains(playerPlaceholder(seat)) &&
            !placeholders.contains("{players}"))
            return Text::tr("The referee command is missing %1: a match has %2 bots (seats).")
                .arg(playerPlaceholder(seat))
                .arg(seats);
    }
    return {};
}

QString percentPlaceholderProblem(const QString& command) {
    static const QRegularExpression pattern(R"(%([Pp]\d+|[A-Z_]{3,})%)");
    const QRegularExpressionMatch match = pattern.match(command);
    if (!match.hasMatch())
        return {};
    // psyleague's stand for bots' names, round which the command builds a path, so they have no equivalent.
    return Text::tr(
               "Ringside does not support %1. Use {p1}, {p2} and so on, or {players}, for the whole command "
               "that starts a bot (with no folder or extension), and {seed} for the random seed.")
        .arg(match.captured());
}

bool namesPlayers(const QStringList& words) {
    return std::ranges::any_of(placeholdersIn(words),
                               [](const QString& blank) { return blank.startsWith("{p"); });
}

QStringList filledIn(const QStringList& words, const Placeholders& placeholders) {
    QStringList filled;
    for (QString word : words) {
        if (word.toLower() == u"{players}") {
            filled += placeholders.players;
            continue;
        }
        word.replace("{seed}", placeholders.seed, Qt::CaseInsensitive)
            .replace("{log}", placeholders.log, Qt::CaseInsensitive)
            .replace("{players}", placeholders.players.join(u' '), Qt::CaseInsensitive);
        for (int seat = 0; seat < placeholders.players.size(); ++seat)
            word.replace(playerPlaceholder(seat), placeholders.players[seat], Qt::CaseInsensitive);
        filled << word;
    }
    return filled;
}

} // namespace ringside::referee
