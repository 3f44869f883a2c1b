#include "export/MatchLog.h"

#include "core/Text.h"
#include "core/Translation.h"
#include "formats/Groups.h"

namespace ringside {
namespace {

/// In English it is the verdict's key, which scripts may look for.
QString verdictWord(Verdict verdict) {
    const Keyword keyword = keywordOf(verdict);
    return isInEnglish() ? keyword.key : keyword.label;
}

/// "30-20" for two seats, the winner's first; the winner's score alone for more.
QString scoreLine(const Rules& rules, const MatchResult& result, int first) {
    const QString own = rules.scoreText(result.seats[first].score);
    return result.seats.size() == 2 ? own + u'-' + rules.scoreText(result.seats[1 - first].score) : own;
}

/// Marked line by line, so that a bot cannot print something that passes for the log.
QString markedOutput(const QByteArray& bytes, const QString& mark) {
    // Decoded leniently: the cut between a log's head and tail may split a character.
    QString output = printable(QString::fromUtf8(bytes));
    output.chop(output.endsWith(u'\n') ? 1 : 0);
    return mark + output.replace(u'\n', u'\n' + mark) + u'\n';
}

void writeTurns(const Rules& rules, const Transcript& transcript, LogDetail detail, bool withPictures,
                const std::function<void(const QString&)>& write) {
    constexpr qsizetype pieceSize = 65'536;
    QString text;
    for (int turn = 0; turn < transcript.turnCount(); ++turn) {
        if (detail >= LogDetail::MovesAndOutput)
            text += turnNotesText(rules, transcript, turn, detail == LogDetail::MovesOutputAndTimes);
        text += transcript.turnText(turn);
        if (const QString picture = withPictures ? transcript.pictureText(turn) : QString();
            !picture.isEmpty())
            text += markedOutput(picture.toUtf8(), "    ");
        if (text.size() > pieceSize)
            write(std::exchange(text, {}));
    }
    write(text);
}

/// Without the output of the seats whose turns have shown all of it.
Playthrough withOutputNotShown(const Playthrough& playthrough, bool hasTurns) {
    Playthrough rest{{}, playthrough.notes};
    std::vector<QByteArray> shown(rest.notes.size());
    for (const TurnNote& note : playthrough.turnNotes)
        shown[note.seat] += note.output;
    for (auto own = shown.begin(); SeatNote & note : rest.notes) {
        const QByteArray whole = note.output.trimmed();
        if (hasTurns && own->size() < TurnNote::maxOutput &&
            own->contains(whole.sliced(whole.lastIndexOf('\n') + 1)))
            note.output.clear();
        ++own;
    }
    return rest;
}

QString votesText(const Game& game, const std::vector<Move>& votes) {
    QString text;
    for (std::size_t index = 0; index < votes.size(); ++index) {
        if (index > 0)
            text += index % 3 == 0 ? "; " : ", ";
        text += game.moveKeyword(votes[index]).label;
    }
    return text;
}

QString outcomeWithoutWinner(const Rules& rules, const MatchResult& result, const QStringList& names) {
    QStringList leaders;
    int leader = 0;
    for (int seat = 0; seat < std::ssize(result.seats); ++seat) {
        if (result.seats[seat].rank == 1 && result.seats[seat].verdict == Verdict::Ok) {
            leader = leaders.isEmpty() ? seat : leader;
            leaders << names[seat];
        }
    }
    if (leaders.isEmpty())
        return Text::tr("Nobody wins: every player forfeited.");
    // A forfeit has cut the match short.
    if (std::ranges::any_of(result.seats,
                            [&](const SeatResult& seat) {
                                return seat.rank == 1 && seat.score != result.seats[leader].score;
                            }) &&
        result.seats.size() > 2)
        return Text::tr("A draw between %1.").arg(leaders.join(", "));
    return Text::tr("A draw (%1) between %2.").arg(scoreLine(rules, result, leader), leaders.join(", "));
}

} // namespace

std::unique_ptr<Transcript> transcriptOf(const Rules& rules, const QStringList& names,
                                         const MatchRecord& record, int playthrough) {
    std::unique_ptr<Transcript> transcript =
        rules.game->transcript(rules.setupFor(record, playthrough), names);
    transcript->read(record.playthroughs[playthrough], LogReader::allTurns);
    transcript->addNotes(record.playthroughs[playthrough].turnNotes);
    return transcript;
}

QString matchTitle(const Tournament& tournament, const Slot& slot) {
    const StageRules stage = tournament.rules().stage(slot.stage);
    QStringList parts{Text::tr("Match %1, %2").arg(QString::number(slot.number), tournament.roundName(slot))};
    if (slot.isUnranked())
        return parts.first();

    if (stage.groups() > 1)
        parts << Text::tr("group %1").arg(groupName(slot.group));
    if (stage.format->takesChanges() || (slot.section == Section::Winners && !stage.format->seatsOnlyTwo()))
        parts << Text::tr("table %1").arg(slot.table + 1);
    if (slot.section != Section::Main && (stage.hasLosersBracket() || slot.section == Section::ThirdPlace))
        parts << keywordOf(slot.section).label;
    if (slot.section != Section::Main && stage.playsSeries())
        parts << Text::tr("no. %1 of its series").arg(slot.deal + 1);
    return parts.join(", ");
}

QString matchOutcome(const Tournament& tournament, const MatchRecord& record) {
    const MatchResult& result = record.result;
    const QStringList names = tournament.namesIn(result);
    const std::optional<int> winner = result.winner();
    if (!winner || (result.decidedBy == DecidedBy::Forfeit && result.seats[*winner].verdict != Verdict::Ok))
        return outcomeWithoutWinner(tournament.rules(), result, names);
    const QString& name = names[*winner];
    const QString playthroughs = QString::number(record.playthroughs.size());
    const bool othersForfeited = std::ranges::count(result.seats, Verdict::Ok, &SeatResult::verdict) == 1;
    const bool seatsDisqualified = std::ranges::any_of(result.seats, [&](const SeatResult& seat) {
        return tournament.isDisqualifiedAt(seat.entrant, result.slot.number);
    });
    switch (result.decidedBy) {
    case DecidedBy::Bye:
        return Text::tr("%1 has a bye.").arg(name);
    case DecidedBy::Forfeit:
        return (record.playthroughs.empty() && seatsDisqualified
                    ? Text::tr("%1 wins without playing: its opponent was disqualified.")
                    : Text::tr("%1 wins by forfeit."))
            .arg(name);
    case DecidedBy::Coin:
        return Text::tr("%1 wins on a coin toss: playthrough %2, the last allowed, had no winner.")
            .arg(name, playthroughs);
    case DecidedBy::Replay:
        if (othersForfeited)
            return Text::tr("%1 wins by forfeit in a rematch (playthrough %2).").arg(name, playthroughs);
        return Text::tr("%1 wins %2 in a rematch (playthrough %3).")
            .arg(name, scoreLine(tournament.rules(), result, *winner), playthroughs);
    default:
        if (names.size() > 2 && result.seats[*winner].score == 0)
            return Text::tr("%1 wins.").arg(name);
        return (names.size() == 2 ? Text::tr("%1 wins %2.") : Text::tr("%1 wins with %2."))
            .arg(name, scoreLine(tournament.rules(), result, *winner));
    }
}

QStringList forfeitLines(const QStringList& names, const Playthrough& playthrough) {
    QStringList lines;
    for (int seat = 0; seat < std::ssize(playthrough.notes); ++seat) {
        if (const SeatNote& note = playthrough.notes[seat]; note.verdict != Verdict::Ok)
            lines << Text::tr("%1 forfeits (%2): %3")
                         .arg(names[seat], verdictWord(note.verdict), note.cause.text());
    }
    return lines;
}

QString botOutputs(const QStringList& names, const Playthrough& playthrough) {
    QString text;
    for (int seat = 0; seat < std::ssize(playthrough.notes); ++seat) {
        if (!playthrough.notes[seat].output.isEmpty())
            text += Text::tr("Output of %1:").arg(names[seat]) + u'\n' +
                    markedOutput(playthrough.notes[seat].output, "| ");
    }
    return text;
}

QString turnNotesText(const Rules& rules, const Transcript& transcript, int turn, bool withTimes) {
    QString text;
    for (const TurnNote& note : transcript.notesOf(turn)) {
        if (transcript.hides(note.seat))
            continue;
        const QString& name = transcript.names()[note.seat];
        if (!note.output.isEmpty())
            text += markedOutput(note.output, name + "| ");
        if (!note.votes.empty() && !rules.game->program())
            text += Text::tr("%1 votes: %2").arg(name, votesText(*rules.game, note.votes)) + u'\n';
        if (withTimes && note.milliseconds > 0)
            text += Text::tr("%1 took %2 ms of %3.")
                        .arg(name, QString::number(note.milliseconds), rules.settings.text("move-time")) +
                    u'\n';
    }
    return text;
}

std::optional<Divergence> firstDivergence(const Game& game, const Transcript& before, const Transcript& now) {
    constexpr qsizetype maxShown = 600;
    const auto textOf = [](const Transcript& transcript, int turn) {
        return turn < transcript.turnCount() ? transcript.turnText(turn) : Text::tr("The match was over.");
    };
    for (int turn = 0; turn < std::max(before.turnCount(), now.turnCount()); ++turn) {
        QStringList was = textOf(before, turn).trimmed().split(u'\n');
        QStringList is = textOf(now, turn).trimmed().split(u'\n');
        if (was == is)
            continue;
        const auto same = std::ranges::mismatch(was, is).in1 - was.begin();
        const auto shown = [same](const QStringList& lines) {
            const QString line = lines.value(same).trimmed().left(maxShown);
            return line.isEmpty() ? Text::tr("No move was made.") : line;
        };
        return Divergence{turn, Text::tr("They first differ in %1.\nBefore: %2\nNow: %3")
                                    .arg(game.turnName(now.turnNumber(turn)).text(), shown(was), shown(is))};
    }
    return std::nullopt;
}

void writeMatchLog(const Tournament& tournament, const MatchRecord& record, LogDetail detail,
                   const std::function<void(const QString&)>& write, bool withPictures) {
    const QStringList names = tournament.namesIn(record.result);
    for (int index = 0; const Playthrough& playthrough : record.playthroughs) {
        if (record.playthroughs.size() > 1)
            write(Text::tr("Attempt %1").arg(index + 1) + u'\n');
        const Rules& rules = tournament.rulesAt(record.result.slot.number);
        const std::unique_ptr<Transcript> transcript = transcriptOf(rules, names, record, index++);
        if (detail != LogDetail::Public || playthrough.exchange.empty())
            writeTurns(rules, *transcript, detail, withPictures, write);
        Playthrough shown{{}, playthrough.notes};
        for (SeatNote& note : shown.notes)
            note.cause = detail == LogDetail::Public ? keywordOf(note.verdict).label : note.cause;
        for (const QString& line : forfeitLines(names, shown))
            write(line + u'\n');
        if (detail >= LogDetail::MovesAndOutput)
            write(botOutputs(names, withOutputNotShown(playthrough, transcript->turnCount() > 0)));
    }
    write(matchOutcome(tournament, record) + u'\n');
}

QString scoreInSeries(const Rules& rules, const Series& series, int seat) {
    if (series.result && !series.isBye)
        return rules.scoreText(series.result->seats[seat].score);
    return series.points.empty() ? QString() : plainText(Figure{std::round(series.points[seat] * 100) / 100});
}

} // namespace ringside
