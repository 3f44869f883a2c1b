#include "games/referee/RelayStart.h"

#include "bots/program/ProgramBots.h"
#include "core/Text.h"
#include "games/referee/CommandTemplate.h"
#include "games/referee/RefereeSession.h"

namespace ringside::referee {
namespace {

qint64 answersAskedFor(const QByteArray& printed) {
    qint64 count = 0;
    for (const QByteArray& line : printed.split('\n')) {
        if (line.startsWith("###Output"))
            count += line.simplified().split(' ').value(2).toInt();
    }
    return count;
}

} // namespace

QString relayStartProblem(const Rules& rules, const Seat& seat) {
    constexpr std::chrono::milliseconds quiet{100};
    const Settings& settings = rules.settings;
    if (!rules.referee || settings.text("referee-protocol") != u"relay")
        return {};
    const std::chrono::milliseconds timeout(settings.integer("referee-time"));
    const QString seed = shortSeed(seat.seed);
    Sandbox referee(refereeSandboxOptions(settings, seat, seat.seed, seat.seatCount), rules.referee->files,
                    seat.stop);
    referee.start(filledIn(rules.referee->command, {seed, {}, refereeLogName}), Sandbox::IoMode::Standard);

    // One that reads ###Start before its first answer can ask for none yet.
    if (settings.isOn("referee-seed"))
        referee.send("###Seed " + seed.toUtf8() + '\n');
    if (!awaitIdle(referee, quiet, timeout) || referee.hasEnded())
        return {};
    const qint64 asked = answersAskedFor(referee.takeAnswers());
    if (asked < 1 || asked > maxRelayAnswers)
        return {};

    // One that skips the line, or reads it only now, still waits for an answer after these.
    referee.send(("###Start " + QByteArray::number(seat.seatCount) + '\n').repeated(asked));
    awaitIdle(referee, quiet, timeout);
    if (!referee.hasEnded() && !referee.takeAnswers().contains("###"))
        return {};
    return settings.isOn("referee-seed")
               ? Text::tr("The referee does not expect the ###Seed line, and so takes ###Start for a bot's "
                          "answer. Set referee-seed=off.")
               : Text::tr("The referee takes ###Start for a bot's answer. It must read that line first.");
}

} // namespace ringside::referee
