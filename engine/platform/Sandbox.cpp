#include "platform/Sandbox.h"

#include "core/Encoding.h"
#include "core/MessageParts.h"
#include "core/Text.h"
#include "platform/Availability.h"
#include "platform/BotClock.h"
#include "platform/ExitFaults.h"
#include "platform/LineBuffer.h"

#include <array>
#include <cerrno>
#include <cstring>

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace ringside {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

constexpr qsizetype pipeChunk = qsizetype{64} * 1024;

template <typename Value>
QByteArray packed(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <typename Value>
Value unpacked(const QByteArray& bytes) {
    Value value{};
    std::memcpy(&value, bytes.constData(), std::min<std::size_t>(sizeof value, bytes.size()));
    return value;
}

/// Appends what can be read now to `sink`; false if that is nothing.
template <typename Sink>
bool readChunk(const FileDescriptor& source, Sink& sink) {
    std::array<char, pipeChunk> chunk; // NOLINT(*-member-init): clearing it would cost more than the read
    const ssize_t size = read(source.number(), chunk.data(), chunk.size());
    if (size > 0)
        sink.append(QByteArrayView(chunk.data(), size));
    return size > 0;
}

/// The room that `files` take in a folder that is kept in memory.
qint64 roomFor(const BotFiles& files) {
    constexpr qint64 largestPage = qint64{64} * 1024;
    qint64 bytes = 0;
    for (const BotFile& file : files)
        bytes += file.content.size() + largestPage;
    return bytes;
}

} // namespace

Sandbox::Sandbox(SandboxOptions sandboxOptions, const BotFiles& files, std::stop_token stop)
    : m_options(std::move(sandboxOptions)), m_stop(std::move(stop)), m_supervisor(m_options, roomFor(files)) {
    request(supervisor::Kind::Limit,
            packed(supervisor::ResourceLimits{m_options.memoryBytes, m_options.fileBytes, m_options.tasks,
                                              m_options.idleCheckInterval.count(), m_options.proxies,
                                              m_options.canBeReset ? 1 : 0}));
    for (const BotFile& file : files)
        put(file);
}

void Sandbox::put(const BotFile& file) {
    // Paths come from tournament files too, and those may have been mailed.
    if (file.path.isEmpty() || file.path.startsWith(u'/') || file.path.contains(QChar::Null) ||
        file.path.split(u'/').contains(".."))
        throw Error(Text::tr("The path \"%1\" points outside the bot's folder.").arg(printable(file.path)));
    request(supervisor::Kind::Put,
            (file.isExecutable ? 'x' : '-') + file.path.toUtf8() + '\0' + file.content);
}

void Sandbox::remove(const QString& path) {
    request(supervisor::Kind::Remove, path.toUtf8());
}

void Sandbox::start(const QStringList& command, IoMode ioMode) {
    m_ending.reset();
    request(supervisor::Kind::Start, static_cast<char>(ioMode) + command.join(QChar::Null).toUtf8() + '\0');
}

void Sandbox::fork(const QStringList& command, IoMode ioMode, const QString& seed) {
    m_ending.reset();
    request(supervisor::Kind::Fork,
            static_cast<char>(ioMode) + (QStringList(seed) + command).join(QChar::Null).toUtf8() + '\0');
}

bool Sandbox::reset() {
    if (!m_options.canBeReset || m_isInputEnding || m_supervisor.control.number() < 0)
        return false;
    m_unsent.clear();
    request(supervisor::Kind::Reset);
    awaitDone();
    while (readChunk(m_supervisor.answers, m_answers) || readChunk(m_supervisor.log, m_log)) {
    }
    m_answers.clear();
    m_asleep = {};
    return m_options.canBeReset;
}

void Sandbox::awaitDone() {
    for (m_awaitsDone = true; m_awaitsDone;)
        pump(BotClock::sampleInterval);
}

void Sandbox::send(QByteArrayView bytes) {
    m_unsent.append(bytes);
    flushQuestions();
}

QByteArray Sandbox::receive(qsizetype size, milliseconds limit) {
    await([&] { return m_answers.size() >= size; }, limit);
    if (m_ending && m_answers.size() < size)
        throw faultFor(*m_ending, m_options);
    const QByteArray answer = m_answers.first(size);
    m_answers.remove(0, size);
    return answer;
}

QByteArray Sandbox::receivePart(milliseconds limit) {
    const auto size = [this]() -> qsizetype {
        return partHeaderBytes + (m_answers.size() < partHeaderBytes
                                      ? 0
                                      : qsizetype{qFromBigEndian<quint32>(m_answers.constData())});
    };
    await([&] { return m_answers.size() >= size() || size() > m_options.maxAnswerBytes; }, limit);
    if (size() > m_options.maxAnswerBytes)
        throw overlongFault(m_options.maxAnswerBytes);
    return receive(size(), limit).sliced(partHeaderBytes);
}

void Sandbox::endInput() {
    m_isInputEnding = true;
    flushQuestions();
}

QByteArray Sandbox::receiveLine(milliseconds limit) {
    return receiveBy(takeLine, limit);
}

QByteArray Sandbox::receiveRawLine(milliseconds limit) {
    return receiveBy(takeRawLine, limit);
}

QByteArray Sandbox::receiveBy(std::optional<QByteArray> (*take)(QByteArray&, bool), milliseconds limit) {
    std::optional<QByteArray> line;
    await([&] { return line || (line = take(m_answers, m_ending.has_value())); }, limit);
    if (!line)
        throw faultFor(m_ending.value(), m_options);
    return *line;
}

QByteArray Sandbox::unreadAnswers() {
    readChunk(m_supervisor.answers, m_answers);
    return m_answers;
}

QByteArray Sandbox::takeAnswers() {
    if (m_ending)
        readChunk(m_supervisor.answers, m_answers);
    return std::exchange(m_answers, {});
}

std::optional<Fault> Sandbox::endingFault() const {
    const supervisor::Ending ending = m_ending.value();
    return ending.reason == supervisor::Ending::Reason::Exited && ending.code == 0
               ? std::nullopt
               : std::optional(faultFor(ending, m_options));
}

QString Sandbox::proxyCommand(int seat) const {
    // Without a sandbox, the folder's name is the supervisor's choice.
    return QString(m_options.isolation == Isolation::Bubblewrap ? supervisor::botFolder : ".") + u'/' +
           supervisor::proxyPrefix + QString::number(seat + 1);
}

FileDescriptor Sandbox::acceptProxy(int seat) const {
    const int caller =
        accept4(m_supervisor.proxies[seat].number(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
    // It is invalid until the supervisor has made it listen.
    return caller < 0 && (errno == EAGAIN || errno == EINVAL || errno == ECONNABORTED)
               ? FileDescriptor()
               : FileDescriptor(caller);
}

void Sandbox::awaitAny(std::span<Sandbox* const> sandboxes, std::vector<pollfd> others) {
    for (const Sandbox* sandbox : sandboxes)
        std::ranges::copy(sandbox->interests(), std::back_inserter(others));
    // A call at a door waits this long at most. One that does not listen yet would end every poll at once.
    constexpr int timeoutMs = 2;
    if (poll(others.data(), others.size(), timeoutMs) < 0 && errno != EINTR)
        throwSystemError(errno);
    for (Sandbox* sandbox : sandboxes)
        sandbox->pump({});
}

QByteArray Sandbox::takeNewOutput() {
    readChunk(m_supervisor.log, m_log);
    return m_log.takeNew();
}

QByteArray Sandbox::takeLog() {
    readChunk(m_supervisor.log, m_log);
    return takeSeenLog();
}

int Sandbox::awaitExit(milliseconds limit) {
    await([] { return false; }, limit);
    const supervisor::Ending ending = m_ending.value();
    if (ending.reason != supervisor::Ending::Reason::Exited)
        throw faultFor(ending, m_options);
    return ending.code;
}

BotFiles Sandbox::fetch(const QString& path) {
    request(supervisor::Kind::Fetch, path.toUtf8());
    awaitDone();
    std::ranges::sort(m_fetched, {}, &BotFile::path);
    return std::exchange(m_fetched, {});
}

QByteArray Sandbox::close() {
    m_supervisor.end();
    while (readChunk(m_supervisor.log, m_log)) {
    }
    return m_log.text();
}

void Sandbox::request(supervisor::Kind kind, const QByteArray& payload) {
    const QByteArray message =
        packed(supervisor::Header{kind, static_cast<std::uint32_t>(payload.size())}) + payload;
    for (QByteArrayView rest = message; !rest.isEmpty();) {
        const ssize_t sent = ::send(m_supervisor.control.number(), rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            throwLostSupervisor();
        rest = rest.sliced(std::max<ssize_t>(sent, 0));
    }
}

void Sandbox::await(const std::function<bool()>& isDone, milliseconds limit) {
    BotClock clock(limit, steady_clock::now());
    qint64 loggedBefore = m_log.totalBytes();
    while (!isDone() && !m_ending) {
        if (clock.hasRunOut())
            throw timeoutFault(limit);
        const auto untilSample = std::chrono::ceil<milliseconds>(clock.nextSample() - steady_clock::now());
        pump(std::max(untilSample, milliseconds(0)));
        if (isDone() || m_ending || steady_clock::now() < clock.nextSample())
            continue;
        supervisor::Usage usage = measure();
        // A bot that has filled its log is waiting for us, not sleeping.
        usage.wantsProcessor |= m_log.totalBytes() - loggedBefore >= pipeChunk;
        loggedBefore = m_log.totalBytes();
        m_asleep += clock.addSample(usage, steady_clock::now());
    }
    // A long move may have passed the memory limit since the last look.
    if (clock.hasSamples() && !m_ending)
        measure();
    if (m_ending && m_ending->reason == supervisor::Ending::Reason::OverMemory)
        throw faultFor(*m_ending, m_options);
}

supervisor::Usage Sandbox::measure() {
    m_usage.reset();
    request(supervisor::Kind::Measure);
    while (!m_usage)
        pump(BotClock::sampleInterval);
    return *m_usage;
}

std::array<pollfd, 4> Sandbox::interests() const {
    return {{{m_supervisor.control.number(), POLLIN, 0},
             {m_answers.size() <= m_options.maxAnswerBytes ? m_supervisor.answers.number() : -1, POLLIN, 0},
             {m_supervisor.log.number(), POLLIN, 0},
             {m_unsent.isEmpty() ? -1 : m_supervisor.questions.writing.number(), POLLOUT, 0}}};
}

void Sandbox::pump(milliseconds timeout) {
    if (m_stop.stop_requested())
        throw Cancelled();
    std::array<pollfd, 4> watched = interests();
    const bool hasRoom = watched[1].fd >= 0;
    if (poll(watched.data(), watched.size(), static_cast<int>(timeout.count())) < 0 && errno != EINTR)
        throwSystemError(errno);
    const bool hasNotice = watched[0].revents != 0;
    if (hasNotice)
        takeNotices();
    // After a notice too: what the program wrote before it ended, or before it was measured, still counts.
    if (hasRoom && (hasNotice || watched[1].revents != 0))
        readChunk(m_supervisor.answers, m_answers);
    if (watched[2].revents != 0)
        readChunk(m_supervisor.log, m_log);
    if (watched[3].revents != 0)
        flushQuestions();
}

void Sandbox::takeNotices() {
    if (!readChunk(m_supervisor.control, m_notices))
        throwLostSupervisor();
    constexpr qsizetype headerSize = sizeof(supervisor::Header);
    while (m_notices.size() >= headerSize) {
        const auto header = unpacked<supervisor::Header>(m_notices);
        if (m_notices.size() < headerSize + header.size)
            return;
        takeNotice(header.kind, m_notices.sliced(headerSize, header.size));
        m_notices.remove(0, headerSize + header.size);
    }
}

void Sandbox::takeNotice(supervisor::Kind kind, const QByteArray& payload) {
    switch (kind) {
    case supervisor::Kind::Ended:
        m_ending = unpacked<supervisor::Ending>(payload);
        break;
    case supervisor::Kind::Usage:
        m_usage = unpacked<supervisor::Usage>(payload);
        break;
    case supervisor::Kind::File: {
        const qsizetype pathEnd = payload.indexOf('\0');
        m_fetched.push_back({QString::fromUtf8(payload.sliced(1, pathEnd - 1)), payload.sliced(pathEnd + 1),
                             payload[0] == 'x'});
        break;
    }
    case supervisor::Kind::Spent:
        m_options.canBeReset = false;
        [[fallthrough]];
    case supervisor::Kind::Done:
        m_awaitsDone = false;
        break;
    default:
        throw Error(
            Text::tr("Ringside could not run a bot (%1). No bot was penalised.").arg(decodeText(payload)));
    }
}

void Sandbox::flushQuestions() {
    const ssize_t written =
        write(m_supervisor.questions.writing.number(), m_unsent.constData(), m_unsent.size());
    m_unsent.remove(0, std::max<ssize_t>(written, 0));
    if (m_isInputEnding && m_unsent.isEmpty())
        m_supervisor.questions.writing = {};
}

void Sandbox::throwLostSupervisor() {
    const QString passed = printable(decodeText(close())).trimmed();
    if (passed.startsWith("bwrap: "))
        throw SandboxUnavailable(passed);
    throw Error(Text::tr("Another program stopped a bot's sandbox. No bot was penalised."));
}

bool Sandbox::awaitIdle(std::chrono::milliseconds quiet, std::chrono::milliseconds timeout) {
    using std::chrono::steady_clock;
    const steady_clock::time_point start = steady_clock::now();
    for (steady_clock::time_point busyAt = start; !hasEnded() && steady_clock::now() - busyAt < quiet;) {
        if (steady_clock::now() - start > timeout + quiet)
            return false;
        awaitAny(std::array{this}, {});
        if (measure().wantsProcessor)
            busyAt = steady_clock::now();
    }
    return true;
}

} // namespace ringside
