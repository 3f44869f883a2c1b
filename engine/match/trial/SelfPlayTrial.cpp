#include "match/trial/SelfPlayTrial.h"

#include "bots/program/Answers.h"
#include "core/Text.h"
#include "games/referee/RefereedMatch.h"
#include "games/referee/RelayStart.h"

namespace ringside {
namespace {

Finding refereedForfeitFinding(const SeatNote& note) {
    QString detail = Text::tr("In a trial match against itself: %1").arg(note.cause);
    if (const QString output = printable(QString::fromUtf8(note.output.right(2000))).trimmed();
        !output.isEmpty())
        detail += u'\n' + Text::tr("It printed:") + u'\n' + output;
    // Some referees call it an error to lose, and against itself it must.
    return {keyOf(note.verdict), note.verdict == Verdict::Illegal ? Status::Warning : Status::Rejected,
            detail};
}

Finding extraOutputFinding(const QByteArray& line) {
    return {"extra-output", Status::Warning,
            Text::tr("It printed more lines than the referee asked for, and \"%1\" was left over. Such lines "
                     "are taken as its later moves. Print anything but a move to standard error.")
                .arg(shownAnswer(line))};
}

} // namespace

std::vector<Finding> selfPlayTrial(const BotPointer& bot, const QString& name, const BuildContext& context) {
    const Rules& rules = context.rules;
    const int count = rules.seats().max;
    std::vector<Seat> seats;
    for (const QString& own : distinctNames(QStringList(count, name))) {
        const int index = static_cast<int>(seats.size());
        seats.push_back({rules.game, &rules.settings, index, count, own,
                         deriveSeed(0, SeedPurpose::Check, {0, index}), context.builder.isolation(), nullptr,
                         context.builder.stop()});
    }
    if (const QString problem = referee::relayStartProblem(rules, seats.front()); !problem.isEmpty())
        return {{refereeStartCode, Status::Warning, problem}};
    std::vector<SeatResult> results(count);
    try {
        QByteArrayList extraLines;
        const Playthrough playthrough =
            playUnderReferee(rules, deriveSeed(0, SeedPurpose::Check, {0}), std::vector(count, bot), seats,
                             results, &extraLines);
        std::vector<Finding> findings;
        const auto note = std::ranges::find_if(
            playthrough.notes, [](const SeatNote& own) { return own.verdict != Verdict::Ok; });
        if (note != playthrough.notes.end())
            findings.push_back(refereedForfeitFinding(*note));
        if (!extraLines.isEmpty())
            findings.push_back(extraOutputFinding(extraLines.first()));
        return findings;
    } catch (const RefereeFailure& failure) {
        return {{refereeFailedCode, Status::Warning, failure.message()}};
    }
}

} // namespace ringside
