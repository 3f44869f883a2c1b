#include "bots/program/ProgramBots.h"

#include "bots/SandboxedPlayer.h"
#include "core/Text.h"
#include "games/Answers.h"
#include "platform/ExitFaults.h"
#include "platform/MatchProcess.h"
#include "platform/Sandbox.h"

namespace ringside {
namespace {

class ProgramPlayer : public SandboxedPlayer {
public:
    Move decide(const Question& question) override {
        try {
            return moveFromAnswer(answerTo(question), *m_seat.game, question);
        } catch (Fault& fault) {
            m_hasFailed = true;
            if (m_isReused)
                throw StaleProcess();
            // The JVM stops itself at its heap's limit, before the supervisor would.
            if (fault.verdict == Verdict::Crash && m_sandbox->close().contains("java.lang.OutOfMemoryError"))
                throw faultFor({supervisor::Ending::Reason::OverMemory, 0}, programSandboxOptions(m_seat));
            throw;
        }
    }

protected:
    explicit ProgramPlayer(const Seat& seat) : SandboxedPlayer(seat), m_seat(seat) {}

    virtual QByteArray answerTo(const Question& question) = 0;

    Seat m_seat;
    bool m_isReused = false;
};

class LinePlayer : public ProgramPlayer {
public:
    LinePlayer(const Program& program, const Seat& seat) : ProgramPlayer(seat), m_program(program) {
        if (seat.idleProcesses && !program.forks)
            m_sandbox = seat.idleProcesses->take(program);
        m_isReused = m_sandbox != nullptr;
        if (m_isReused)
            m_sandbox->setStopToken(seat.stop);
        else
            m_sandbox = startForMatch(program, programSandboxOptions(seat), Sandbox::IoMode::Standard,
                                      seat.stop, seat.idleProcesses, program);
        QString line = QString("start game=%1 seat=%2 seats=%3 seed=%4")
                           .arg(seat.game->name())
                           .arg(seat.index + 1)
                           .arg(seat.seatCount)
                           .arg(shortSeed(seat.seed));
        for (const SettingSpec& spec : seat.game->settings()) {
            if (spec.type != SettingSpec::Type::Words)
                line += u' ' + spec.name + u'=' + seat.settings->text(spec.name);
        }
        say(line);
    }

    void awaitReady() {
        if (m_isReady)
            return;
        const QByteArray greeting = hear(m_limits.startTime);
        const QStringList words = answerText(greeting).simplified().toLower().split(u' ');
        if (words.first() != u"ready") {
            throw Fault(Verdict::Illegal,
                        Text::deferred("answered \"start\" with \"%1\"").arg(shownAnswer(greeting)),
                        Text::deferred("it must say \"ready\", and print anything else to standard error"));
        }
        m_isReady = true;
        m_staysOn = m_seat.idleProcesses && words.contains("reusable");
        // What it printed so far may be of its last match, which depends on the workers.
        if (m_staysOn)
            m_sandbox->takeLog();
    }

    QByteArray leave(const Placing& placing) override {
        // A function is not told of the end.
        if (m_program.forks)
            return endMatch(m_seat.idleProcesses, m_program);
        const QString farewell = QString("end rank=%1 score=%2").arg(placing.rank).arg(placing.score);
        if (m_staysOn && !m_hasFailed) {
            QByteArray output = m_sandbox->takeLog();
            say(farewell);
            m_seat.idleProcesses->keep(m_program, std::move(m_sandbox));
            return output;
        }
        // One that was never asked has still to say that it is ready, and its log may be another match's.
        if (m_isReused)
            return {};
        try {
            // A moment for its last words. One that does not exit at the end of its input loses nothing.
            if (m_isReady && !m_isAnswerOwed) {
                say(farewell);
                m_sandbox->endInput();
                m_sandbox->awaitExit(std::chrono::milliseconds(100));
            }
            return m_sandbox->close();
        } catch (const Fault&) {
            return m_sandbox->close();
        }
    }

protected:
    QByteArray answerTo(const Question& question) override {
        awaitReady();
        // It would be taken for the answer to a question that the bot has not seen.
        if (const QByteArray extra = m_sandbox->unreadAnswers(); !extra.trimmed().isEmpty())
            throw Fault(
                Verdict::Illegal, Text::deferred("said \"%1\" without being asked").arg(shownAnswer(extra)),
                Text::deferred("it must answer with one line, and print anything else to standard error"));
        return m_clock.time(*m_sandbox, [&](std::chrono::milliseconds limit) {
            const std::optional<std::chrono::milliseconds> left = m_clock.leftInMatch();
            say(left ? question.asLine() + " time-left=" + QString::number(left->count())
                     : question.asLine());
            return hear(limit);
        });
    }

private:
    void say(const QString& line) { m_sandbox->send(line.toUtf8() + '\n'); }

    QByteArray hear(std::chrono::milliseconds limit) {
        try {
            m_isAnswerOwed = true;
            const QByteArray line = m_sandbox->receiveLine(limit);
            m_isAnswerOwed = false;
            return line;
        } catch (Fault& fault) {
            if (fault.verdict == Verdict::Timeout)
                fault.advice = Text::deferred("check for an infinite loop, or output that is not flushed");
            throw;
        }
    }

    const Program& m_program;
    bool m_staysOn = false;
    bool m_isReady = false;
    bool m_isAnswerOwed = false;
};

class FilePlayer : public ProgramPlayer {
public:
    FilePlayer(const Program& program, const Seat& seat)
        : ProgramPlayer(seat), m_command(program.command), m_startUp(program.startUp) {
        m_sandbox = std::make_unique<Sandbox>(programSandboxOptions(seat), program.files, seat.stop);
    }

    QByteArray leave(const Placing& /*placing*/) override { return m_sandbox->close(); }

    QByteArray answerTo(const Question& question) override {
        const QString moveFile = "move.txt";
        m_sandbox->remove(moveFile);
        m_sandbox->put({"input.txt", question.asFile().toUtf8()});
        const auto run = [this](std::chrono::milliseconds limit) {
            m_sandbox->start(m_command, Sandbox::IoMode::None);
            return m_sandbox->awaitExit(limit);
        };
        const int status = m_clock.time(*m_sandbox, run, m_startUp);
        const BotFiles written = m_sandbox->fetch(moveFile);
        const bool isThere = written.size() == 1 && written.front().path == moveFile;
        if (isThere && written.front().content.size() > longestAnswer)
            throw overlongFault();
        // Whatever its exit status: a `void main` returns any.
        if (isThere && !answerText(written.front().content).isEmpty())
            return written.front().content;
        if (status != 0)
            throw faultFor({supervisor::Ending::Reason::Exited, status}, {});
        throw Fault(Verdict::Illegal,
                    isThere ? Text::deferred("left move.txt empty") : Text::deferred("wrote no move.txt"),
                    isThere ? Text::deferred("is the file closed?") : QString());
    }

private:
    QStringList m_command;
    std::chrono::milliseconds m_startUp;
};

class FileBot : public ProgramBot<FilePlayer> {
public:
    using ProgramBot::ProgramBot;
    bool readsFiles() const override { return true; }
};

bool endsWithoutFault(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Fault&) {
        return false;
    }
}

} // namespace

BotPointer lineBot(Program program) {
    return std::make_shared<ProgramBot<LinePlayer>>(std::move(program));
}

BotPointer fileBot(Program program) {
    return std::make_shared<FileBot>(std::move(program));
}

bool writesMoveFile(const Program& program, const Seat& seat, const Question& question) {
    return endsWithoutFault([&] { FilePlayer(program, seat).answerTo(question); });
}

bool saysReady(const Program& program, const Seat& seat) {
    return endsWithoutFault([&] { LinePlayer(program, seat).awaitReady(); });
}

SandboxOptions programSandboxOptions(const Seat& seat) {
    return programSandboxOptions(seat.isolation, BotLimits(*seat.settings).memoryBytes, seat.seed);
}

} // namespace ringside
