#include "games/referee/ProxyReferee.h"

#include "core/Error.h"
#include "core/Text.h"
#include "games/referee/CommandTemplate.h"
#include "games/referee/OutsideReferee.h"
#include "platform/BotClock.h"
#include "platform/ExitFaults.h"
#include "platform/ProxyConnection.h"
#include "platform/RestartableProcess.h"

namespace ringside::referee {

namespace {

using std::chrono::steady_clock;

void requireReadableSize(qsizetype unreadBytes) {
    constexpr qint64 maxUnreadBytes = 16 * mebibyte;
    if (unreadBytes > maxUnreadBytes)
        throw RefereeError(Text::deferred("printed more than %1 MiB").arg(maxUnreadBytes / mebibyte));
}

/// The referee's call to one bot.
struct Call {
    std::optional<ProxyConnection> connection;
    /// What follows the last whole line, each way.
    QByteArray toBot;
    QByteArray fromBot;
};

class ProxyReferee : public OutsideReferee {
public:
    using OutsideReferee::OutsideReferee;

    void begin(const MatchEnvironment& environment, const ProcessFinder& processOf) override {
        OutsideReferee::begin(environment, processOf);
        m_session->sandbox().endInput();
        m_calls.resize(seatCount());
        for (int seat = 0; seat < seatCount(); ++seat)
            m_bots.push_back(processOf(seat));
    }
    void takeForfeit(const Fault& /*fault*/) override {}

protected:
    std::variant<Step, SeatOutcomes> advance() override {
        SeatOutcomes outcomes;
        try {
            outcomes = carryToEnd();
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception&) {
            notePrinted();
            throw;
        }
        notePrinted();
        for (int seat = 0; seat < seatCount(); ++seat)
            outcomes[seat].isError &= m_faults[seat] || !ignoresErrors();
        return outcomes;
    }

    Message failureAdvice() const override {
        return namesPlayers(m_program->command)
                   ? QString()
                   : Text::deferred(
                         "The referee command does not start any bots. Add {p1} {p2} or {players}. If the "
                         "referee uses ###Input and ###Output, set referee-protocol=relay instead.");
    }

private:
    SeatOutcomes carryToEnd() {
        Sandbox& referee = m_session->sandbox();
        const std::chrono::milliseconds limit = timeout();
        BotClock silence(limit, steady_clock::now());
        while (!referee.hasEnded()) {
            if (carry())
                silence = BotClock(limit, steady_clock::now());
            if (steady_clock::now() >= silence.nextSample())
                silence.addSample(usage(), steady_clock::now());
            if (silence.hasRunOut() && hangUpOnSilentBot())
                silence = BotClock(std::min<std::chrono::milliseconds>(limit, std::chrono::seconds(1)),
                                   steady_clock::now());
            // One that has given its result may have threads that keep it alive.
            if (silence.hasRunOut())
                return printedOutcomes(Text::deferred("did not respond for %1 ms").arg(limit.count()));
        }
        for (qsizetype before = -1; std::exchange(before, m_printed.size()) != m_printed.size();)
            takePrinted();
        if (const int status = referee.awaitExit({}); status != 0)
            throw RefereeError(Text::deferred("exited with status %1").arg(status));
        return printedOutcomes(
            Text::deferred("ended without printing a score for each seat, or JSON with \"ranks\""));
    }

    /// Leaves the exchange complete, whatever the referee has done.
    void notePrinted() {
        for (const QByteArray& line :
             m_printed.isEmpty() ? QByteArrayList() : m_printed.trimmed().right(mebibyte).split('\n'))
            m_session->noteOwn(line);
    }

    SeatOutcomes printedOutcomes(const Message& otherwise) const {
        if (std::optional<SeatOutcomes> found = outcomesIn(m_printed, settings().text("referee-protocol"),
                                                           seatCount(), m_setup.revision == 1))
            return *found;
        throw RefereeError(otherwise);
    }

    void takePrinted() {
        m_printed += m_session->sandbox().takeAnswers();
        requireReadableSize(m_printed.size());
    }

    /// The referee's, and those of the bots that are running.
    std::vector<Sandbox*> sandboxes() const {
        std::vector<Sandbox*> all{&m_session->sandbox()};
        for (const RestartableProcess* bot : m_bots) {
            if (bot->sandbox())
                all.push_back(bot->sandbox());
        }
        return all;
    }

    /// Waits a moment. True if anything has passed between the referee and a bot.
    bool carry() {
        std::vector<pollfd> others;
        others.reserve(m_calls.size());
        for (const Call& call : m_calls)
            others.push_back(call.connection ? call.connection->interest() : pollfd{-1, 0, 0});
        Sandbox::awaitAny(sandboxes(), std::move(others));
        takePrinted();
        bool hasPassed = false;
        for (int seat = 0; seat < seatCount(); ++seat) {
            acceptProxy(seat);
            hasPassed |= m_calls[seat].connection && carryFor(seat);
        }
        return hasPassed;
    }

    /// The first call finds the bot started. A later one starts it again.
    void acceptProxy(int seat) {
        FileDescriptor caller = m_session->sandbox().acceptProxy(seat);
        if (!caller.isOpen())
            return;
        if (m_calls[seat].connection) {
            m_session->noteOwn(Text::tr("[starts seat %1 again]").arg(seat + 1).toUtf8());
            m_bots[seat]->start();
        }
        m_calls[seat] = {ProxyConnection(std::move(caller))};
    }

    bool carryFor(int seat) {
        Call& call = m_calls[seat];
        const QByteArray asked = call.connection->pump();
        noteLines(ProtocolLine::Direction::ToBot, seat, call.toBot += asked);
        requireReadableSize(call.toBot.size());
        Sandbox* bot = m_bots[seat]->sandbox();
        if (!bot)
            return !asked.isEmpty();
        bot->send(asked);
        if (call.connection->hasEnded())
            bot->endInput();

        const QByteArray answered = bot->takeAnswers();
        call.connection->send(answered);
        noteLines(ProtocolLine::Direction::FromBot, seat, call.fromBot += answered);
        if (call.fromBot.size() > longestAnswer || call.connection->unsentBytes() > longestAnswer)
            hangUp(seat, overlongFault());
        else if (answered.isEmpty() && bot->hasEnded())
            hangUp(seat, bot->endingFault());

        // At once, since the referee's clock is running.
        const QByteArray more = call.connection->pump();
        if (Sandbox* running = m_bots[seat]->sandbox())
            running->send(more);
        noteLines(ProtocolLine::Direction::ToBot, seat, call.toBot += more);
        return !asked.isEmpty() || !more.isEmpty();
    }

    int latestAwaitedSeat() const {
        int latest = 0;
        for (int seat = 1; seat < seatCount(); ++seat)
            latest = m_session->awaitedSince(seat) > m_session->awaitedSince(latest) ? seat : latest;
        return latest;
    }

    /// A referee with no clock of its own may be waiting for the bot that it last spoke to. If so, it reacts
    /// at once.
    bool hangUpOnSilentBot() {
        const int latest = latestAwaitedSeat();
        if (!m_session->awaitedSince(latest) || !m_bots[latest]->sandbox())
            return false;
        hangUp(latest, timeoutFault(timeout()));
        return true;
    }

    void hangUp(int seat, const std::optional<Fault>& fault) {
        if (!m_faults[seat])
            m_faults[seat] = fault;
        m_bots[seat]->close();
        m_calls[seat].connection->endOutput();
    }

    void noteLines(ProtocolLine::Direction direction, int seat, QByteArray& unfinished) {
        qsizetype start = 0;
        for (qsizetype end = 0; (end = unfinished.indexOf('\n', start)) >= 0; start = end + 1)
            m_session->note(direction, seat, unfinished.sliced(start, end - start));
        unfinished.remove(0, start);
    }

    /// A referee that waits for a bot that is waiting for a processor has not hung.
    supervisor::Usage usage() const {
        supervisor::Usage all{};
        for (Sandbox* sandbox : sandboxes()) {
            const supervisor::Usage own = sandbox->measure();
            all = {all.processorMs + own.processorMs, all.wantsProcessor || own.wantsProcessor};
        }
        return all;
    }

    std::vector<RestartableProcess*> m_bots;
    std::vector<Call> m_calls;
    QByteArray m_printed;
};

} // namespace

std::unique_ptr<Referee> proxyReferee(const Program* program, const MatchSetup& setup) {
    return std::make_unique<ProxyReferee>(program, setup);
}

} // namespace ringside::referee
