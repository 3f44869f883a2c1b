#pragma once

#include "bots/Bot.h"
#include "bots/SeatClock.h"

namespace ringside {

/// The base of the players whose processes carry out a Python game's requests. Its log says in which turn
/// each part was printed.
class RequestPlayer : public Player {
public:
    RequestPlayer(const Program& program, const Seat& seat, qsizetype maxAnswerBytes);

    Move decide(const Question& question) final;
    QByteArray call(const BotRequest& request) final;
    bool makesNotes() const final { return true; }
    TurnNote takeNote() final {
        return {.output = std::exchange(m_newOutput, {}), .milliseconds = m_clock.takeMilliseconds()};
    }
    QByteArray leave(const Placing& placing) final;

protected:
    virtual QByteArray carryOut(const BotRequest& request) = 0;
    /// For a program that runs for the whole match.
    void startProgram(Sandbox::IoMode ioMode);
    /// Ends its program, and gives it fresh files.
    void replaceSandbox();

    const Program& m_program;
    BotLimits m_limits;
    SeatClock m_clock;
    SandboxOptions m_options;
    std::unique_ptr<Sandbox> m_sandbox;

private:
    void keepOutput(const QByteArray& output);

    IdleProcessPool* m_pool;
    std::stop_token m_stop;
    OutputLog m_log;
    QByteArray m_newOutput;
    int m_turn = 0;
    int m_loggedTurn = -1;
    bool m_isMidLine = false;
};

} // namespace ringside
