#include "core/Text.h"
#include "play/referee/Bout.h"
#include "sandbox/BotClock.h"
#include "sandbox/Connection.h"
#include "sandbox/Ending.h"

namespace ringside::referee {
namespace {

using std::chrono::steady_clock;

/// The referee's call to one bot.
struct Call {
    std::optional<Connection> connection;
    /// What follows the last whole line, each way.
    QByteArray toBot;
    QByteArray fromBot;
};

class Switchboard {
public:
    explicit Switchboard(Bout& bout) : m_bout(bout), m_calls(bout.seats()) {}

    Decrees run() {
        BotClock silence(m_bout.patience, steady_clock::now());
        while (!m_bout.referee.hasEnded()) {
            if (carry())
                silence = BotClock(m_bout.patience, steady_clock::now());
            if (steady_clock::now() >= silence.nextSample())
                silence.addSample(usage(), steady_clock::now());
            if (silence.hasRunOut() && hangUpOnSilentBot())
                silence =
                    BotClock(std::min<std::chrono::milliseconds>(m_bout.patience, std::chrono::seconds(1)),
                             steady_clock::now());
            // One that has given its result may have threads that keep it alive.
            if (silence.hasRunOut())
                return decrees(Text::tr("did nothing for %1 ms").arg(m_bout.patience.count()));
        }
        for (qsizetype before = -1; std::exchange(before, m_printed.size()) != m_printed.size();)
            takePrinted();
        if (const int status = m_bout.referee.awaitExit({}); status != 0)
            throw Misconduct(Text::tr("exited with status %1").arg(status));
        return decrees(Text::tr("ended without printing a score for each seat, or JSON with \"ranks\""));
    }

    /// Leaves the exchange complete, whatever the referee has done.
    void notePrinted() {
        for (const QByteArray& line :
             m_printed.isEmpty() ? QByteArrayList() : m_printed.trimmed().right(mebibyte).split('\n'))
            m_bout.note(Said::Way::Aside, 0, line);
    }

private:
    Decrees decrees(const QString& otherwise) const {
        if (std::optional<Decrees> found = decreesIn(m_printed, m_bout.settings.text("referee-protocol"),
                                                     m_bout.seats(), m_bout.revision == 1))
            return *found;
        throw Misconduct(otherwise);
    }

    void takePrinted() {
        m_printed += m_bout.referee.takeAnswers();
        m_bout.checkSize(m_printed.size());
    }

    /// Waits a moment. True if anything has passed between the referee and a bot.
    bool carry() {
        std::vector<Sandbox*> sandboxes{&m_bout.referee};
        std::vector<pollfd> others;
        for (int seat = 0; seat < m_bout.seats(); ++seat) {
            others.push_back(m_calls[seat].connection ? m_calls[seat].connection->interest()
                                                      : pollfd{-1, 0, 0});
            if (Sandbox* bot = m_bout.corners[seat].sandbox.get())
                sandboxes.push_back(bot);
        }
        Sandbox::awaitAny(sandboxes, std::move(others));
        takePrinted();
        bool hasPassed = false;
        for (int seat = 0; seat < m_bout.seats(); ++seat) {
            answerDoor(seat);
            hasPassed |= m_calls[seat].connection && carryFor(seat);
        }
        return hasPassed;
    }

    /// The first call finds the bot started. A later one starts it again.
    void answerDoor(int seat) {
        Descriptor caller = m_bout.referee.answerDoor(seat);
        if (!caller.isOpen())
            return;
        if (m_calls[seat].connection) {
            m_bout.note(Said::Way::Aside, 0, Text::tr("[starts seat %1 again]").arg(seat + 1).toUtf8());
            m_bout.corners[seat].start();
        }
        m_calls[seat] = {Connection(std::move(caller))};
    }

    bool carryFor(int seat) {
        Call& call = m_calls[seat];
        Corner& corner = m_bout.corners[seat];
        const QByteArray asked = call.connection->pump();
        noteLines(Said::Way::ToBot, seat, call.toBot += asked);
        m_bout.checkSize(call.toBot.size());
        if (!corner.sandbox)
            return !asked.isEmpty();
        corner.sandbox->send(asked);
        if (call.connection->hasEnded())
            corner.sandbox->endInput();

        const QByteArray answered = corner.sandbox->takeAnswers();
        call.connection->send(answered);
        noteLines(Said::Way::FromBot, seat, call.fromBot += answered);
        if (call.fromBot.size() > longestAnswer || call.connection->unsentBytes() > longestAnswer)
            hangUp(seat, overlongFault());
        else if (answered.isEmpty() && corner.sandbox->hasEnded())
            hangUp(seat, corner.sandbox->endingFault());
        // At once, since the referee's clock is running.
        const QByteArray more = call.connection->pump();
        call.toBot += more;
        if (corner.sandbox)
            corner.sandbox->send(more);
        noteLines(Said::Way::ToBot, seat, call.toBot);
        return !asked.isEmpty() || !more.isEmpty();
    }

    /// A referee with no clock of its own may be waiting for the bot that it last spoke to. If so, it reacts
    /// at once.
    bool hangUpOnSilentBot() {
        const auto latest = std::ranges::max_element(m_bout.corners, {}, &Corner::awaitedSince);
        if (!latest->awaitedSince || !latest->sandbox)
            return false;
        hangUp(latest->seat.index, timeoutFault(m_bout.patience));
        return true;
    }

    void hangUp(int seat, const std::optional<Fault>& fault) {
        Corner& corner = m_bout.corners[seat];
        corner.fault = corner.fault ? corner.fault : fault;
        corner.close();
        m_calls[seat].connection->endOutput();
    }

    void noteLines(Said::Way way, int seat, QByteArray& unfinished) {
        qsizetype start = 0;
        for (qsizetype end = 0; (end = unfinished.indexOf('\n', start)) >= 0; start = end + 1)
            m_bout.note(way, seat, unfinished.sliced(start, end - start));
        unfinished.remove(0, start);
    }

    /// A referee that waits for a bot that is waiting for a processor has not hung.
    warden::Usage usage() {
        warden::Usage all = m_bout.referee.measure();
        for (Corner& corner : m_bout.corners) {
            const warden::Usage own = corner.sandbox ? corner.sandbox->measure() : warden::Usage{};
            all = {all.processorMs + own.processorMs, all.wantsProcessor || own.wantsProcessor};
        }
        return all;
    }

    Bout& m_bout;
    std::vector<Call> m_calls;
    QByteArray m_printed;
};

} // namespace

Decrees serve(Bout& bout) {
    bout.referee.endInput();
    Switchboard switchboard(bout);
    Decrees decrees;
    try {
        decrees = switchboard.run();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        switchboard.notePrinted();
        throw;
    }
    switchboard.notePrinted();
    return decrees;
}

} // namespace ringside::referee
