#include "core/Text.h"
#include "games/referee/RefereeSession.h"
#include "platform/BotClock.h"
#include "platform/ExitFaults.h"
#include "platform/ProxyConnection.h"

namespace ringside::referee {
namespace {

using std::chrono::steady_clock;

/// The referee's call to one bot.
struct Call {
    std::optional<ProxyConnection> connection;
    /// What follows the last whole line, each way.
    QByteArray toBot;
    QByteArray fromBot;
};

class ProxyProtocol {
public:
    explicit ProxyProtocol(RefereeSession& session) : m_session(session), m_calls(session.seats()) {}

    SeatOutcomes run() {
        BotClock silence(m_session.timeout, steady_clock::now());
        while (!m_session.referee.hasEnded()) {
            if (carry())
                silence = BotClock(m_session.timeout, steady_clock::now());
            if (steady_clock::now() >= silence.nextSample())
                silence.addSample(usage(), steady_clock::now());
            if (silence.hasRunOut() && hangUpOnSilentBot())
                silence =
                    BotClock(std::min<std::chrono::milliseconds>(m_session.timeout, std::chrono::seconds(1)),
                             steady_clock::now());
            // One that has given its result may have threads that keep it alive.
            if (silence.hasRunOut())
                return outcomes(Text::tr("did nothing for %1 ms").arg(m_session.timeout.count()));
        }
        for (qsizetype before = -1; std::exchange(before, m_printed.size()) != m_printed.size();)
            takePrinted();
        if (const int status = m_session.referee.awaitExit({}); status != 0)
            throw RefereeError(Text::tr("exited with status %1").arg(status));
        return outcomes(Text::tr("ended without printing a score for each seat, or JSON with \"ranks\""));
    }

    /// Leaves the exchange complete, whatever the referee has done.
    void notePrinted() {
        for (const QByteArray& line :
             m_printed.isEmpty() ? QByteArrayList() : m_printed.trimmed().right(mebibyte).split('\n'))
            m_session.note(ProtocolLine::Direction::RefereeOnly, 0, line);
    }

private:
    SeatOutcomes outcomes(const QString& otherwise) const {
        if (std::optional<SeatOutcomes> found =
                outcomesIn(m_printed, m_session.settings.text("referee-protocol"), m_session.seats(),
                           m_session.revision == 1))
            return *found;
        throw RefereeError(otherwise);
    }

    void takePrinted() {
        m_printed += m_session.referee.takeAnswers();
        m_session.checkSize(m_printed.size());
    }

    /// Waits a moment. True if anything has passed between the referee and a bot.
    bool carry() {
        std::vector<Sandbox*> sandboxes{&m_session.referee};
        std::vector<pollfd> others;
        for (int seat = 0; seat < m_session.seats(); ++seat) {
            others.push_back(m_calls[seat].connection ? m_calls[seat].connection->interest()
                                                      : pollfd{-1, 0, 0});
            if (Sandbox* bot = m_session.corners[seat].sandbox.get())
                sandboxes.push_back(bot);
        }
        Sandbox::awaitAny(sandboxes, std::move(others));
        takePrinted();
        bool hasPassed = false;
        for (int seat = 0; seat < m_session.seats(); ++seat) {
            acceptProxy(seat);
            hasPassed |= m_calls[seat].connection && carryFor(seat);
        }
        return hasPassed;
    }

    /// The first call finds the bot started. A later one starts it again.
    void acceptProxy(int seat) {
        FileDescriptor caller = m_session.referee.acceptProxy(seat);
        if (!caller.isOpen())
            return;
        if (m_calls[seat].connection) {
            m_session.note(ProtocolLine::Direction::RefereeOnly, 0,
                           Text::tr("[starts seat %1 again]").arg(seat + 1).toUtf8());
            m_session.corners[seat].start();
        }
        m_calls[seat] = {ProxyConnection(std::move(caller))};
    }

    bool carryFor(int seat) {
        Call& call = m_calls[seat];
        Corner& corner = m_session.corners[seat];
        const QByteArray asked = call.connection->pump();
        noteLines(ProtocolLine::Direction::ToBot, seat, call.toBot += asked);
        m_session.checkSize(call.toBot.size());
        if (!corner.sandbox)
            return !asked.isEmpty();
        corner.sandbox->send(asked);
        if (call.connection->hasEnded())
            corner.sandbox->endInput();

        const QByteArray answered = corner.sandbox->takeAnswers();
        call.connection->send(answered);
        noteLines(ProtocolLine::Direction::FromBot, seat, call.fromBot += answered);
        if (call.fromBot.size() > longestAnswer || call.connection->unsentBytes() > longestAnswer)
            hangUp(seat, overlongFault());
        else if (answered.isEmpty() && corner.sandbox->hasEnded())
            hangUp(seat, corner.sandbox->endingFault());
        // At once, since the referee's clock is running.
        const QByteArray more = call.connection->pump();
        call.toBot += more;
        if (corner.sandbox)
            corner.sandbox->send(more);
        noteLines(ProtocolLine::Direction::ToBot, seat, call.toBot);
        return !asked.isEmpty() || !more.isEmpty();
    }

    /// A referee with no clock of its own may be waiting for the bot that it last spoke to. If so, it reacts
    /// at once.
    bool hangUpOnSilentBot() {
        const auto latest = std::ranges::max_element(m_session.corners, {}, &Corner::awaitedSince);
        if (!latest->awaitedSince || !latest->sandbox)
            return false;
        hangUp(latest->seat.index, timeoutFault(m_session.timeout));
        return true;
    }

    void hangUp(int seat, const std::optional<Fault>& fault) {
        Corner& corner = m_session.corners[seat];
        corner.fault = corner.fault ? corner.fault : fault;
        corner.close();
        m_calls[seat].connection->endOutput();
    }

    void noteLines(ProtocolLine::Direction direction, int seat, QByteArray& unfinished) {
        qsizetype start = 0;
        for (qsizetype end = 0; (end = unfinished.indexOf('\n', start)) >= 0; start = end + 1)
            m_session.note(direction, seat, unfinished.sliced(start, end - start));
        unfinished.remove(0, start);
    }

    /// A referee that waits for a bot that is waiting for a processor has not hung.
    supervisor::Usage usage() {
        supervisor::Usage all = m_session.referee.measure();
        for (Corner& corner : m_session.corners) {
            const supervisor::Usage own = corner.sandbox ? corner.sandbox->measure() : supervisor::Usage{};
            all = {all.processorMs + own.processorMs, all.wantsProcessor || own.wantsProcessor};
        }
        return all;
    }

    RefereeSession& m_session;
    std::vector<Call> m_calls;
    QByteArray m_printed;
};

} // namespace

SeatOutcomes serve(RefereeSession& session) {
    session.referee.endInput();
    ProxyProtocol protocol(session);
    SeatOutcomes outcomes;
    try {
        outcomes = protocol.run();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        protocol.notePrinted();
        throw;
    }
    protocol.notePrinted();
    return outcomes;
}

} // namespace ringside::referee
