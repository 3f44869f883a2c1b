#include "bots/call/CalledBots.h"

#include "bots/call/RequestPlayer.h"
#include "core/Encoding.h"
#include "core/Error.h"
#include "core/MessageParts.h"
#include "core/Text.h"
#include "games/Answers.h"
#include "platform/ExitFaults.h"

namespace ringside {

namespace {

/// An answer of 1 MiB, with its size and its letter.
constexpr qsizetype maxReplyBytes = mebibyte + partHeaderBytes + 1;

template <Interface language>
class CalledPlayer : public RequestPlayer {
public:
    CalledPlayer(const Program& program, const Seat& seat) : RequestPlayer(program, seat, maxReplyBytes) {
        // Java cannot use any other descriptors.
        startProgram(language == Interface::Java ? Sandbox::IoMode::Standard : Sandbox::IoMode::Private);
    }

protected:
    QByteArray carryOut(const BotRequest& request) override {
        if (request.kind != BotRequest::Kind::Load && request.kind != BotRequest::Kind::Call)
            throw GameFailure(Text::deferred("The game treats some bots as programs and calls the functions "
                                             "of others. It must do only one of these."));
        const auto exchange = [&](std::chrono::milliseconds limit) {
            m_sandbox->send(joinParts({bigEndian(static_cast<quint32>(limit.count())) +
                                       request.bodies.value(language == Interface::Java ? 1 : 0)}));
            return m_sandbox->receivePart(limit);
        };
        if (request.kind == BotRequest::Kind::Call)
            return checked(m_clock.time(*m_sandbox, exchange));
        const QByteArray loaded = exchange(m_limits.startTime);
        if (loaded.startsWith("eEOFError") || loaded.startsWith("eSystemExit"))
            throw Fault(
                Verdict::Crash, printable(QString::fromUtf8(loaded.mid(1, 500))).simplified(),
                Text::deferred(
                    "this ran when the file was imported: put test code under if __name__ == \"__main__\":"));
        checked(loaded);
        return reply::value + ('"' + keyOf(language).toUtf8() + '"');
    }

private:
    QByteArray checked(const QByteArray& answer) const {
        const QByteArray rest = answer.mid(1, 500);
        switch (answer.isEmpty() ? '\0' : answer.front()) {
        case reply::value:
        case reply::routine:
        case reply::missing:
            return answer;
        case reply::exception:
            throw Fault(Verdict::Crash, printable(QString::fromUtf8(rest)).simplified());
        case reply::outOfMemory:
            throw faultFor({supervisor::Ending::Reason::OverMemory, 0}, m_options);
        default:
            throw badAnswerFault(answer.startsWith(reply::badAnswer) ? QString::fromUtf8(rest) : QString());
        }
    }
};

class DrivenPlayer : public RequestPlayer {
public:
    DrivenPlayer(const Program& program, const Seat& seat) : RequestPlayer(program, seat, longestAnswer) {
        replaceSandbox();
    }

protected:
    QByteArray carryOut(const BotRequest& request) override {
        switch (request.kind) {
        case BotRequest::Kind::Start:
            stop();
            m_arguments = request.arguments;
            break;
        case BotRequest::Kind::Send:
            ensureRunning();
            m_sandbox->send(request.bodies.value(0) + '\n');
            break;
        case BotRequest::Kind::Receive:
            return reply::text + receive();
        case BotRequest::Kind::Run:
            return reply::text + run(request);
        default:
            throw GameFailure(Text::deferred("The game treats some bots as programs and calls the functions "
                                             "of others. It must do only one of these."));
        }
        return QByteArray().append(reply::nothing);
    }

private:
    void stop() {
        if (std::exchange(m_isRunning, false))
            replaceSandbox();
    }

    void ensureRunning() {
        if (std::exchange(m_isRunning, true))
            return;
        m_sandbox->start(m_program.command + m_arguments, Sandbox::IoMode::Standard);
        m_hasAnswered = false;
    }

    QByteArray receive() {
        ensureRunning();
        const auto receiveLine = [this](std::chrono::milliseconds limit) {
            return m_sandbox->receiveRawLine(limit);
        };
        try {
            // Its first line comes after its start, which cannot be told from thinking.
            return std::exchange(m_hasAnswered, true)
                       ? m_clock.time(*m_sandbox, receiveLine)
                       : receiveLine(std::max(m_limits.startTime, m_limits.moveTime));
        } catch (Fault& fault) {
            if (fault.verdict == Verdict::Timeout)
                fault.advice = Text::deferred("check for an infinite loop, or output that is not flushed");
            throw;
        }
    }

    QByteArray run(const BotRequest& request) {
        stop();
        m_sandbox->remove(request.fileToRead);
        for (const BotFile& file : request.files)
            m_sandbox->put(file);
        const auto runOnce = [this](std::chrono::milliseconds limit) {
            m_sandbox->start(m_program.command + m_arguments, Sandbox::IoMode::None);
            return m_sandbox->awaitExit(limit);
        };
        const int status = m_clock.time(*m_sandbox, runOnce, m_program.startUp);
        const BotFiles written = m_sandbox->fetch(request.fileToRead);
        if (written.size() == 1 && written.front().content.size() > longestAnswer)
            throw overlongFault();
        if (written.size() == 1 && written.front().path == request.fileToRead)
            return decodeText(written.front().content).toUtf8();
        throw status != 0 ? faultFor({supervisor::Ending::Reason::Exited, status}, {})
                          : Fault(Verdict::Illegal, Text::deferred("wrote no %1").arg(request.fileToRead));
    }

    QStringList m_arguments;
    bool m_isRunning = false;
    bool m_hasAnswered = false;
};

} // namespace

BotPointer pythonModuleBot(Program program) {
    return std::make_shared<ProgramBot<CalledPlayer<Interface::Python>>>(std::move(program));
}

BotPointer javaClassBot(Program program) {
    return std::make_shared<ProgramBot<CalledPlayer<Interface::Java>>>(std::move(program));
}

BotPointer drivenBot(Program program) {
    return std::make_shared<ProgramBot<DrivenPlayer>>(std::move(program));
}

} // namespace ringside
