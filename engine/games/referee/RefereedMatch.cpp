#include "games/referee/RefereedMatch.h"

#include "core/Text.h"
#include "games/referee/CommandTemplate.h"
#include "games/referee/RefereeSession.h"
#include "games/referee/RefereeTranscript.h"

namespace ringside {
namespace {

[[noreturn]] void throwRefereeFailure(referee::RefereeSession& session, const Rules& rules,
                                      const QString& cause) {
    constexpr int linesShown = 25;
    QStringList names;
    QStringList remarks;
    for (const referee::Corner& corner : session.corners) {
        names << corner.seat.name;
        if (corner.fault)
            remarks << Text::tr("%1 had ended by then: %2.").arg(corner.seat.name, corner.fault->cause);
    }
    if (rules.settings.text("referee-protocol") != u"relay" && !referee::namesPlayers(rules.referee->command))
        remarks << Text::tr("Its command names no bot. Add {p1} {p2} or {players}; or, if it speaks ###Input "
                            "and ###Output, set referee-protocol=relay.");
    if (rules.settings.text("referee-protocol") == u"relay" && rules.settings.isOn("referee-seed"))
        remarks << Text::tr("If it does not expect ###Seed as its first line, set referee-seed=off.");
    QStringList files;
    for (const BotFile& file : rules.referee->files)
        files << file.path;
    if (rules.settings.text("referee-folder").isEmpty() && files.size() < 10)
        remarks << Text::tr("In its sandbox it has only: %1. If it needs more files, set referee-folder.")
                       .arg(files.isEmpty() ? "–" : files.join(", "));
    referee::RefereeTranscript transcript(names);
    transcript.readExchange(session.close());
    QString passed = transcript.turnCount() == 0 ? QString() : Text::tr("The last that was said:") + u'\n';
    for (int turn = std::max(transcript.turnCount() - linesShown, 0); turn < transcript.turnCount(); ++turn)
        passed += transcript.turnText(turn).chopped(1).left(200) + u'\n';
    remarks.prepend(Text::tr("The referee failed in a match of %1: %2. No bot has lost by this.")
                        .arg(names.join(", "), cause));
    throw RefereeFailure((remarks << passed.trimmed()).join(u'\n').trimmed());
}

referee::SeatOutcomes outcomesOf(referee::RefereeSession& session, const Rules& rules) {
    try {
        const bool isRelay = rules.settings.text("referee-protocol") == u"relay";
        const bool ignoresErrors = rules.settings.text("referee-errors") == u"ignore";
        referee::SeatOutcomes outcomes = isRelay ? referee::relay(session) : referee::serve(session);
        for (int seat = 0; seat < session.seats(); ++seat) {
            const bool hasFault = session.corners[seat].fault.has_value();
            outcomes[seat].isError =
                isRelay ? hasFault : outcomes[seat].isError && (hasFault || !ignoresErrors);
        }
        return outcomes;
    } catch (const referee::RefereeError& error) {
        throwRefereeFailure(session, rules, error.cause);
    } catch (const Fault& fault) {
        throwRefereeFailure(session, rules,
                            fault.cause + (fault.verdict == Verdict::Timeout
                                               ? " (" + Text::tr("is the output flushed?") + u')'
                                               : QString()));
    }
}

} // namespace

Playthrough playUnderReferee(const Rules& rules, Seed seed, const std::vector<BotPointer>& bots,
                             const std::vector<Seat>& seats, std::vector<SeatResult>& results,
                             QByteArrayList* extraLines) {
    if (!rules.referee)
        throw Error(Text::tr("This tournament has no referee."));
    std::vector<referee::Corner> corners;
    for (const Seat& seat : seats) {
        if (!bots[seat.index]->program())
            throw Error(Text::tr("Only a whole program can play under a referee."));
        corners.push_back({bots[seat.index]->program(), seat});
    }
    referee::RefereeSession session(rules, seed, std::move(corners));
    session.looksForExtraLines = extraLines != nullptr;
    const referee::SeatOutcomes outcomes = outcomesOf(session, rules);

    Playthrough playthrough{.exchange = session.close()};
    std::vector<std::pair<bool, qint64>> merits;
    for (const referee::SeatOutcome& outcome : outcomes)
        merits.emplace_back(!outcome.isError, outcome.isError ? 0 : -outcome.place);
    for (int seat = 0; const int rank : ranksBy(merits)) {
        const referee::Corner& corner = session.corners[seat];
        if (extraLines && corner.extraLine)
            *extraLines << *corner.extraLine;
        SeatNote& note = playthrough.notes.emplace_back(SeatNote{.output = corner.log.text()});
        if (outcomes[seat].isError) {
            const Fault fault = corner.fault.value_or(
                Fault(Verdict::Illegal, Text::tr("the referee reported an error"),
                      corner.awaitedSince
                          ? Text::tr("it had not answered the last line, so it may have been too slow")
                          : QString()));
            note.verdict = fault.verdict;
            note.cause = fault.cause + (fault.advice.isEmpty() ? "" : ": " + fault.advice);
        }
        results[seat] = {results[seat].entrant, outcomes[seat].score, rank, note.verdict};
        ++seat;
    }
    return playthrough;
}

} // namespace ringside
