#include "bots/program/Answers.h"
#include "core/Text.h"
#include "games/referee/RefereeSession.h"

namespace ringside::referee {
namespace {

class RelayProtocol {
public:
    explicit RelayProtocol(RefereeSession& session)
        : m_session(session),
          m_limits(session.settings),
          m_hasAnswered(session.seats()),
          m_looks(session.seats()) {}

    SeatOutcomes run() {
        if (m_session.settings.isOn("referee-seed"))
            m_session.referee.send("###Seed " + m_session.seed.toUtf8() + '\n');
        m_session.referee.send("###Start " + QByteArray::number(m_session.seats()) + '\n');
        // After one ###Error, the referee may still have another for the seat that is left.
        while (survivors() > (m_isDecidedByError && m_session.revision > 1 ? 0 : 1)) {
            const QByteArray line = m_session.referee.receiveRawLine(m_session.timeout);
            if (!line.startsWith("###"))
                passOn(line);
            else if (std::optional<SeatOutcomes> outcomes = obey(line.simplified()))
                return m_isDecidedByError ? SeatOutcomes(m_session.seats()) : *outcomes;
        }
        return SeatOutcomes(m_session.seats());
    }

    int survivors() const {
        return static_cast<int>(
            std::ranges::count_if(m_session.corners, [](const Corner& corner) { return !corner.fault; }));
    }

    bool isDecidedByError() const { return m_isDecidedByError; }

    /// What a bot has printed since the answer that it was last asked for would be taken for its next one.
    void lookForExtraLine(int seat) {
        Corner& corner = m_session.corners[seat];
        if (!m_session.looksForExtraLines || !corner.sandbox || corner.extraLine || corner.awaitedSince ||
            !m_hasAnswered[seat])
            return;
        // Later turns are not waited for: by then, a habit has shown.
        constexpr int turnsWaitedFor = 3;
        if (m_looks[seat]++ < turnsWaitedFor)
            awaitIdle(*corner.sandbox, std::chrono::milliseconds(10), m_limits.moveTime);
        if (const QByteArray unread = corner.sandbox->unreadAnswers(); !unread.isEmpty())
            corner.extraLine = unread.split('\n').first();
    }

    /// The "###Error" lines of the referee's standard error.
    void takeErrors(const QByteArray& log) {
        for (const QByteArray& line : log.split('\n')) {
            if (line.startsWith("###Error"))
                takeError(line.simplified());
        }
    }

private:
    std::optional<SeatOutcomes> obey(const QByteArray& line) {
        const QByteArrayList words = line.split(' ');
        m_listener.reset();
        if (words.first() == "###Input") {
            m_listener = numberIn(line, 1, m_session.seats() - 1);
            lookForExtraLine(*m_listener);
        } else if (words.first() == "###Output") {
            collect(numberIn(line, 1, m_session.seats() - 1), numberIn(line, 2, maxRelayAnswers));
        } else {
            m_session.note(ProtocolLine::Direction::RefereeOnly, 0, line);
            if (words.first() == "###End")
                return outcomesOfEnd(line.sliced(words.first().size()), m_session.seats());
            if (words.first() != "###Error")
                throwNonsense(line);
            takeError(line);
            m_isDecidedByError = survivors() <= 1;
        }
        return std::nullopt;
    }

    void takeError(const QByteArray& line) {
        if (m_session.settings.text("referee-errors") == u"ignore")
            return;
        Corner& corner = m_session.corners[numberIn(line, 1, m_session.seats() - 1)];
        const QString why = printable(QString::fromUtf8(line).section(u' ', 2).left(200));
        const QString advice = why.contains("###Start") && m_session.settings.isOn("referee-seed")
                                   ? Text::tr("if it does not expect ###Seed, set referee-seed=off")
                                   : QString();
        corner.fault = corner.fault.value_or(
            Fault(Verdict::Illegal, Text::tr("the referee says \"%1\"").arg(why), advice));
    }

    void passOn(const QByteArray& line) {
        m_session.note(m_listener ? ProtocolLine::Direction::ToBot : ProtocolLine::Direction::RefereeOnly,
                       m_listener.value_or(0), line);
        if (m_listener && !m_session.corners[*m_listener].fault)
            m_session.corners[*m_listener].sandbox->send(line + '\n');
    }

    /// A bot that has failed answers with empty lines, so that the others can play on.
    void collect(int seat, int count) {
        Corner& corner = m_session.corners[seat];
        for (int index = 0; index < count; ++index) {
            QByteArray answer;
            try {
                const bool isFirst = !std::exchange(m_hasAnswered[seat], char{1});
                if (!corner.fault)
                    answer = corner.sandbox->receiveRawLine(
                        isFirst ? std::max(m_limits.startTime, m_limits.moveTime) : m_limits.moveTime);
            } catch (Fault& fault) {
                if (fault.verdict == Verdict::Timeout)
                    fault.advice = Text::tr("is the output flushed?");
                corner.fault = fault;
                corner.close();
            }
            m_session.note(ProtocolLine::Direction::FromBot, seat, answer);
            m_session.referee.send(answer + '\n');
        }
    }

    static int numberIn(const QByteArray& line, int word, int highest) {
        bool isNumber = false;
        const int number = line.split(' ').value(word).toInt(&isNumber);
        if (!isNumber || number < 0 || number > highest)
            throwNonsense(line);
        return number;
    }

    [[noreturn]] static void throwNonsense(const QByteArray& line) {
        throw RefereeError(
            Text::tr("printed \"%1\", which the relay protocol does not allow").arg(shownAnswer(line)));
    }

    RefereeSession& m_session;
    BotLimits m_limits;
    std::optional<int> m_listener;
    std::vector<char> m_hasAnswered;
    std::vector<int> m_looks;
    /// Whether an ###Error has left one seat or none, so that ###End has nothing to add.
    bool m_isDecidedByError = false;
};

} // namespace

SeatOutcomes relay(RefereeSession& session) {
    RelayProtocol between(session);
    SeatOutcomes outcomes(session.seats());
    std::exception_ptr failure;
    try {
        outcomes = between.run();
    } catch (const Fault&) {
        failure = std::current_exception();
    } catch (const RefereeError&) {
        failure = std::current_exception();
    }
    between.takeErrors(session.referee.takeNewOutput());
    // Few referees expect the empty lines of a bot that has forfeited already. Stopping the run would stop it
    // at this match for ever, so the others tie.
    if (failure && between.survivors() == session.seats())
        std::rethrow_exception(failure);
    for (int seat = 0; seat < session.seats(); ++seat)
        between.lookForExtraLine(seat);
    if (failure && !between.isDecidedByError())
        session.note(ProtocolLine::Direction::RefereeOnly, 0,
                     Text::tr("[gave no result after the forfeit, so the others tie]").toUtf8());
    return outcomes;
}

} // namespace ringside::referee
