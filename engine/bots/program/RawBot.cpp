#include "bots/program/RawBot.h"

#include "bots/SeatClock.h"
#include "bots/program/ProgramBots.h"
#include "core/Error.h"
#include "core/Text.h"
#include "platform/RestartableProcess.h"

namespace ringside {

namespace {

class RawPlayer : public Player {
public:
    RawPlayer(const Program& program, const Seat& seat)
        : m_limits(*seat.settings),
          m_clock(m_limits, seat.usage),
          m_extraLines(seat.extraLines),
          m_process(program, programSandboxOptions(seat), seat.stop) {
        m_process.start();
    }

    Move decide(const Question& /*question*/) override {
        throw Error(Text::deferred("This game can only be played through its referee."));
    }

    void tell(QByteArrayView line) override {
        lookForExtraLine();
        m_process.sandbox()->send(line.toByteArray() + '\n');
    }

    QByteArray readLine(const Question* /*question*/) override {
        const bool isFirst = !std::exchange(m_hasBeenAsked, true);
        m_hasJustAnswered = false;
        try {
            Sandbox& sandbox = *m_process.sandbox();
            const auto receive = [&](std::chrono::milliseconds limit) {
                return sandbox.receiveRawLine(limit);
            };
            const QByteArray line = isFirst ? receive(std::max(m_limits.startTime, m_limits.moveTime))
                                            : m_clock.time(sandbox, receive);
            m_hasJustAnswered = true;
            return line;
        } catch (Fault& fault) {
            if (fault.verdict == Verdict::Timeout)
                fault.advice = Text::deferred("check for an infinite loop, or output that is not flushed");
            throw;
        }
    }

    RestartableProcess* process() override { return &m_process; }

    QByteArray leave(const Placing& /*placing*/) override {
        lookForExtraLine();
        m_process.close();
        return m_process.output();
    }

private:
    /// What it has printed since its last answer would be taken for its next one.
    void lookForExtraLine() {
        if (!std::exchange(m_hasJustAnswered, false) || !m_extraLines)
            return;
        // Later turns are not waited for: by then, a habit has shown.
        constexpr int turnsWaitedFor = 3;
        if (m_looks++ < turnsWaitedFor)
            m_process.sandbox()->awaitIdle(std::chrono::milliseconds(10), m_limits.moveTime);
        if (const QByteArray unread = m_process.sandbox()->unreadAnswers(); !unread.isEmpty())
            *std::exchange(m_extraLines, nullptr) << unread.split('\n').first();
    }

    BotLimits m_limits;
    SeatClock m_clock;
    QByteArrayList* m_extraLines;
    RestartableProcess m_process;
    bool m_hasBeenAsked = false;
    bool m_hasJustAnswered = false;
    int m_looks = 0;
};

} // namespace

BotPointer rawBot(Program program) {
    return std::make_shared<ProgramBot<RawPlayer>>(std::move(program));
}

} // namespace ringside
