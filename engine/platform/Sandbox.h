#pragma once

#include "core/BotSource.h"
#include "core/Fault.h"
#include "platform/OutputLog.h"
#include "platform/SupervisorProcess.h"
#include "platform/SupervisorProtocol.h"

#include <functional>
#include <optional>
#include <span>
#include <stop_token>

#include <poll.h>

namespace ringside {

/// A private folder, and one confined program at a time running in it.
///
/// Whatever waits throws Fault for the program's failures, Error for Ringside's own and Cancelled after a
/// stop.
class Sandbox {
public:
    using IoMode = supervisor::IoMode;

    /// Does not wait, so that several can start at once.
    Sandbox(SandboxOptions sandboxOptions, const BotFiles& files, std::stop_token stop);

    /// For one that passes from thread to thread.
    void setStopToken(std::stop_token stop) { m_stop = std::move(stop); }

    void put(const BotFile& file);
    void remove(const QString& path);
    void start(const QStringList& command, IoMode ioMode);
    /// Starts `command` unless it is waiting already, and has it fork the program.
    void fork(const QStringList& command, IoMode ioMode, const QString& seed);
    /// Ends the program, and leaves only the first files and the log. False if that cannot be done.
    bool reset();
    /// Never waits: what the program does not take yet is kept for it.
    void send(QByteArrayView bytes);
    QByteArray receive(qsizetype size, std::chrono::milliseconds limit);
    /// One part, as core/MessageParts.h writes it.
    QByteArray receivePart(std::chrono::milliseconds limit);
    /// What the program has answered beyond what has been received, without waiting.
    QByteArray unreadAnswers();
    /// The next that is not blank, without its newline. A last line needs none.
    QByteArray receiveLine(std::chrono::milliseconds limit);
    /// The next, blank or not.
    QByteArray receiveRawLine(std::chrono::milliseconds limit);
    /// The program reads the end of its input, after what has been sent.
    void endInput();

    // For a conversation among several, in which none may be waited for.

    /// Waits a few milliseconds at most, and takes in what each has to say.
    static void awaitAny(std::span<Sandbox* const> sandboxes, std::vector<pollfd> others);
    QByteArray takeAnswers();
    bool hasEnded() const { return m_ending.has_value(); }
    /// Nothing if it has exited with status 0.
    std::optional<Fault> endingFault() const;
    supervisor::Usage measure();
    /// How long its programs have been seen to sleep while they were waited for.
    std::chrono::steady_clock::duration timeAsleep() const { return m_asleep; }
    /// Waits until the program has ended, or has not wanted a processor for `quiet`. False if `timeout` comes
    /// first.
    bool awaitIdle(std::chrono::milliseconds quiet, std::chrono::milliseconds timeout);

    /// The command with which a program in here reaches the bot in `seat`.
    QString proxyCommand(int seat) const;
    /// Not open unless that command has been started since the last call.
    FileDescriptor acceptProxy(int seat) const;

    /// Waits for the program to exit, and returns its exit status.
    int awaitExit(std::chrono::milliseconds limit);
    /// The regular files at or below `path`.
    BotFiles fetch(const QString& path);

    QByteArray takeNewOutput();
    /// The same without reading: all that was printed before the last answer has come with it.
    QByteArray takeSeenOutput() { return m_log.takeNew(); }
    /// What has been printed so far, which is then forgotten.
    QByteArray takeLog();
    /// The same without reading.
    QByteArray takeSeenLog() { return std::exchange(m_log, {}).text(); }
    /// Lets it end while others are told to.
    void startClosing() { m_supervisor.control = {}; }
    /// Ends everything, and returns what was printed.
    QByteArray close();

private:
    void request(supervisor::Kind kind, const QByteArray& payload = {});
    /// Waits until `isDone`, or until the program has ended.
    void await(const std::function<bool()>& isDone, std::chrono::milliseconds limit);
    QByteArray receiveBy(std::optional<QByteArray> (*take)(QByteArray&, bool),
                         std::chrono::milliseconds limit);
    void awaitDone();
    std::array<pollfd, 4> interests() const;
    void pump(std::chrono::milliseconds timeout);
    void takeNotices();
    void takeNotice(supervisor::Kind kind, const QByteArray& payload);
    void flushQuestions();
    [[noreturn]] void throwLostSupervisor();

    SandboxOptions m_options;
    std::stop_token m_stop;
    SupervisorProcess m_supervisor;
    OutputLog m_log;
    QByteArray m_unsent;
    QByteArray m_answers;
    QByteArray m_notices;
    std::optional<supervisor::Ending> m_ending;
    std::optional<supervisor::Usage> m_usage;
    BotFiles m_fetched;
    std::chrono::steady_clock::duration m_asleep{};
    bool m_awaitsDone = false;
    bool m_isInputEnding = false;
};

} // namespace ringside
