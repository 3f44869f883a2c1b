#include "sandbox/Sandbox.h"

#include "core/Text.h"
#include "sandbox/Availability.h"
#include "sandbox/BotClock.h"
#include "sandbox/Ending.h"
#include "sandbox/LineBuffer.h"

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
bool readChunk(const Descriptor& source, Sink& sink) {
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

Sandbox::Sandbox(Confinement confinement, const BotFiles& files, std::stop_token stop)
    : m_confinement(std::move(confinement)),
      m_stop(std::move(stop)),
      m_warden(m_confinement, roomFor(files)) {
    request(warden::Kind::Limit,
            packed(warden::Limits{m_confinement.memoryBytes, m_confinement.fileBytes, m_confinement.tasks,
                                  m_confinement.idleLook.count(), m_confinement.doors}));
    for (const BotFile& file : files)
        put(file);
}

void Sandbox::put(const BotFile& file) {
    // Paths come from tournament files too, and those may have been mailed.
    if (file.path.isEmpty() || file.path.startsWith(u'/') || file.path.contains(QChar::Null) ||
        file.path.split(u'/').contains(".."))
        throw Error(Text::tr("The path \"%1\" leaves the bot's folder.").arg(printable(file.path)));
    request(warden::Kind::Put, (file.isExecutable ? 'x' : '-') + file.path.toUtf8() + '\0' + file.content);
}

void Sandbox::remove(const QString& path) {
    request(warden::Kind::Remove, path.toUtf8());
}

void Sandbox::start(const QStringList& command, Wiring wiring) {
    m_ending.reset();
    request(warden::Kind::Start, static_cast<char>(wiring) + command.join(QChar::Null).toUtf8() + '\0');
}

void Sandbox::send(QByteArrayView bytes) {
    m_unsent.append(bytes);
    flushQuestions();
}

QByteArray Sandbox::receive(qsizetype size, milliseconds limit) {
    await([&] { return m_answers.size() >= size; }, limit);
    if (m_ending && m_answers.size() < size)
        throw faultFor(*m_ending, m_confinement);
    const QByteArray answer = m_answers.first(size);
    m_answers.remove(0, size);
    return answer;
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
        throw faultFor(m_ending.value(), m_confinement);
    return *line;
}

QByteArray Sandbox::unreadAnswers() {
    readChunk(m_warden.answers, m_answers);
    return m_answers;
}

QByteArray Sandbox::takeAnswers() {
    if (m_ending)
        readChunk(m_warden.answers, m_answers);
    return std::exchange(m_answers, {});
}

std::optional<Fault> Sandbox::endingFault() const {
    const warden::Ending ending = m_ending.value();
    return ending.reason == warden::Ending::Reason::Exited && ending.code == 0
               ? std::nullopt
               : std::optional(faultFor(ending, m_confinement));
}

QString Sandbox::doorOf(int seat) const {
    // Without a sandbox, the folder's name is the warden's choice.
    return QString(m_confinement.isolation == Isolation::Bubblewrap ? "/tmp/bot/" : "./") +
           warden::doorPrefix + QString::number(seat + 1);
}

Descriptor Sandbox::answerDoor(int seat) const {
    const int caller = accept4(m_warden.doors[seat].number(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
    // It is invalid until the warden has made it listen.
    return caller < 0 && (errno == EAGAIN || errno == EINVAL || errno == ECONNABORTED) ? Descriptor()
                                                                                       : Descriptor(caller);
}

void Sandbox::awaitAny(std::span<Sandbox* const> sandboxes, std::vector<pollfd> others) {
    for (const Sandbox* sandbox : sandboxes)
        std::ranges::copy(sandbox->interests(), std::back_inserter(others));
    // A call at a door waits this long at most. One that does not listen yet would end every poll at once.
    constexpr int patienceMs = 2;
    if (poll(others.data(), others.size(), patienceMs) < 0 && errno != EINTR)
        throwSystemError(errno);
    for (Sandbox* sandbox : sandboxes)
        sandbox->pump({});
}

QByteArray Sandbox::takeNewOutput() {
    readChunk(m_warden.log, m_log);
    return m_log.takeNew();
}

QByteArray Sandbox::takeLog() {
    readChunk(m_warden.log, m_log);
    return std::exchange(m_log, {}).text();
}

int Sandbox::awaitExit(milliseconds limit) {
    await([] { return false; }, limit);
    const warden::Ending ending = m_ending.value();
    if (ending.reason != warden::Ending::Reason::Exited)
        throw faultFor(ending, m_confinement);
    return ending.code;
}

BotFiles Sandbox::fetch(const QString& path) {
    request(warden::Kind::Fetch, path.toUtf8());
    for (m_isFetching = true; m_isFetching;)
        pump(BotClock::sampleInterval);
    std::ranges::sort(m_fetched, {}, &BotFile::path);
    return std::exchange(m_fetched, {});
}

QByteArray Sandbox::close() {
    m_warden.end();
    while (readChunk(m_warden.log, m_log)) {
    }
    return m_log.text();
}

void Sandbox::request(warden::Kind kind, const QByteArray& payload) {
    const QByteArray message =
        packed(warden::Header{kind, static_cast<std::uint32_t>(payload.size())}) + payload;
    for (QByteArrayView rest = message; !rest.isEmpty();) {
        const ssize_t sent = ::send(m_warden.control.number(), rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            throwLostWarden();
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
        warden::Usage usage = measure();
        // A bot that has filled its log is waiting for us, not sleeping.
        usage.wantsProcessor |= m_log.totalBytes() - loggedBefore >= pipeChunk;
        loggedBefore = m_log.totalBytes();
        clock.addSample(usage, steady_clock::now());
    }
    // A long move may have passed the memory limit since the last look.
    if (clock.hasSamples() && !m_ending)
        measure();
    if (m_ending && m_ending->reason == warden::Ending::Reason::OverMemory)
        throw faultFor(*m_ending, m_confinement);
}

warden::Usage Sandbox::measure() {
    m_usage.reset();
    request(warden::Kind::Measure);
    while (!m_usage)
        pump(BotClock::sampleInterval);
    return *m_usage;
}

std::array<pollfd, 4> Sandbox::interests() const {
    return {{{m_warden.control.number(), POLLIN, 0},
             {m_answers.size() <= longestAnswer ? m_warden.answers.number() : -1, POLLIN, 0},
             {m_warden.log.number(), POLLIN, 0},
             {m_unsent.isEmpty() ? -1 : m_warden.questions.writing.number(), POLLOUT, 0}}};
}

void Sandbox::pump(milliseconds patience) {
    if (m_stop.stop_requested())
        throw Cancelled();
    std::array<pollfd, 4> watched = interests();
    const bool hasRoom = watched[1].fd >= 0;
    if (poll(watched.data(), watched.size(), static_cast<int>(patience.count())) < 0 && errno != EINTR)
        throwSystemError(errno);
    const bool hasNotice = watched[0].revents != 0;
    if (hasNotice)
        takeNotices();
    // After a notice too: what the program wrote before it ended, or before it was measured, still counts.
    if (hasRoom && (hasNotice || watched[1].revents != 0))
        readChunk(m_warden.answers, m_answers);
    if (watched[2].revents != 0)
        readChunk(m_warden.log, m_log);
    if (watched[3].revents != 0)
        flushQuestions();
}

void Sandbox::takeNotices() {
    if (!readChunk(m_warden.control, m_notices))
        throwLostWarden();
    constexpr qsizetype headerSize = sizeof(warden::Header);
    while (m_notices.size() >= headerSize) {
        const auto header = unpacked<warden::Header>(m_notices);
        if (m_notices.size() < headerSize + header.size)
            return;
        takeNotice(header.kind, m_notices.sliced(headerSize, header.size));
        m_notices.remove(0, headerSize + header.size);
    }
}

void Sandbox::takeNotice(warden::Kind kind, const QByteArray& payload) {
    switch (kind) {
    case warden::Kind::Ended:
        m_ending = unpacked<warden::Ending>(payload);
        break;
    case warden::Kind::Usage:
        m_usage = unpacked<warden::Usage>(payload);
        break;
    case warden::Kind::File: {
        const qsizetype pathEnd = payload.indexOf('\0');
        m_fetched.push_back({QString::fromUtf8(payload.sliced(1, pathEnd - 1)), payload.sliced(pathEnd + 1),
                             payload[0] == 'x'});
        break;
    }
    case warden::Kind::Done:
        m_isFetching = false;
        break;
    default:
        throw Error(
            Text::tr("Ringside could not run a bot (%1). No bot has lost by this.").arg(decodeText(payload)));
    }
}

void Sandbox::flushQuestions() {
    const ssize_t written = write(m_warden.questions.writing.number(), m_unsent.constData(), m_unsent.size());
    m_unsent.remove(0, std::max<ssize_t>(written, 0));
    if (m_isInputEnding && m_unsent.isEmpty())
        m_warden.questions.writing = {};
}

void Sandbox::throwLostWarden() {
    const QString said = printable(decodeText(close())).trimmed();
    if (said.startsWith("bwrap: "))
        throw SandboxUnavailable(said);
    throw Error(Text::tr("A bot's sandbox was ended from outside. No bot has lost by this."));
}

} // namespace ringside
