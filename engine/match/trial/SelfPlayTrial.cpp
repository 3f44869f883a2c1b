#include "match/trial/SelfPlayTrial.h"

#include "core/Error.h"
#include "core/Names.h"
#include "core/Text.h"
#include "games/Answers.h"
#include "match/MatchSession.h"

namespace ringside {
namespace {

Finding refereedForfeitFinding(const SeatNote& note) {
    Message detail = Text::deferred("In a test match against itself: %1").arg(note.cause);
    if (const QString output = printable(QString::fromUtf8(note.output.right(2000))).trimmed();
        !output.isEmpty())
        detail += u'\n' + Text::deferred("It printed:") + u'\n' + output;
    // Some referees call it an error to lose, and against itself it must.
    return {keyOf(note.verdict), note.verdict == Verdict::Illegal ? Status::Warning : Status::Rejected,
            detail};
}

Finding extraOutputFinding(const QByteArray& line) {
    return {"extra-output", Status::Warning,
            Text::deferred("It printed more lines than the referee asked for, such as \"%1\". Extra lines "
                           "are read as its next moves. Print anything other than moves to standard error.")
                .arg(shownAnswer(line))};
}

} // namespace

std::vector<Finding> selfPlayTrial(const BotPointer& bot, const QString& name, const BuildContext& context) {
    const MatchRules& rules = context.rules;
    const int count = rules.seats().max;
    const MatchSetup setup{&rules.settings,
                           std::vector<EntrantId>(count),
                           deriveSeed(0, SeedPurpose::Check, {0}),
                           {},
                           rules.revision};
    const SessionOptions options{
        {distinctNames(QStringList(count, name)), context.builder.isolation(), context.builder.stop()}};
    const MatchEnvironment& environment = options.environment;
    if (const Message problem = rules.game->programProblem(setup, environment); !problem.isEmpty())
        return {{refereeStartCode, Status::Warning, problem}};

    try {
        QByteArrayList extraLines;
        MatchSession session(*rules.game, setup, options);
        for (int index = 0; index < count; ++index)
            session.seat(0, bot->createPlayer({.game = rules.game.get(),
                                               .settings = &rules.settings,
                                               .index = index,
                                               .seatCount = count,
                                               .name = environment.names[index],
                                               .seed = deriveSeed(0, SeedPurpose::Check, {0, index}),
                                               .isolation = environment.isolation,
                                               .stop = environment.stop,
                                               .extraLines = &extraLines}));
        while (!session.isOver())
            session.playTurn();
        const Playthrough playthrough = session.finish();
        std::vector<Finding> findings;
        const auto note = std::ranges::find_if(
            playthrough.notes, [](const SeatNote& own) { return own.verdict != Verdict::Ok; });
        if (note != playthrough.notes.end())
            findings.push_back(refereedForfeitFinding(*note));
        if (!extraLines.isEmpty())
            findings.push_back(extraOutputFinding(extraLines.first()));
        return findings;
    } catch (const RefereeFailure& failure) {
        return {{refereeFailedCode, Status::Warning, failure.deferredMessage()}};
    }
}

} // namespace ringside
