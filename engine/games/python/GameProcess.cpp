#include "games/python/GameProcess.h"

#include "core/MessageParts.h"
#include "core/Text.h"
#include "platform/MatchProcess.h"
#include "platform/Startup.h"

#include <QJsonDocument>

namespace ringside::python {

GameProcess::GameProcess(const Program& game, QJsonObject start, Limits limits, Seed seed,
                         const MatchEnvironment& environment)
    : m_game(game), m_pool(environment.idleProcesses), m_timeout(limits.time) {
    SandboxOptions options = programSandboxOptions(environment.isolation, limits.memoryBytes, seed);
    options.fileBytes = 64 * mebibyte;
    options.maxAnswerBytes = 32 * mebibyte;
    BotFiles files = game.files;
    std::erase_if(files, [](const BotFile& file) {
        return file.path.startsWith("baselines/") || file.path.startsWith("starter/");
    });
    const Program program = withPythonRuntime(std::move(files), "ringside_game.py", game.command.value(0));
    m_sandbox = startForMatch(program, options, Sandbox::IoMode::Private, environment.stop, m_pool, game);
    start["timeout"] = qint64{m_timeout.count()};
    reply(QJsonDocument(start).toJson(QJsonDocument::Compact));
}

GameProcess::Request GameProcess::receive() {
    Request request;
    try {
        request.bodies = splitParts(m_sandbox->receivePart(m_timeout));
    } catch (const Fault& fault) {
        throw Fault(fault.verdict, withPlace(fault.cause));
    }
    if (request.bodies.size() < 2)
        return request;
    // "ACTION SEAT LOG"
    const QByteArray line = request.bodies.takeFirst();
    const qsizetype seatStart = line.indexOf(' ') + 1;
    const qsizetype logStart = line.indexOf(' ', seatStart) + 1;
    request.action = line.left(seatStart - 1);
    request.seat = line.mid(seatStart, logStart - seatStart).toInt();
    request.log = line.mid(logStart);
    if (const QByteArray header = request.bodies.takeFirst(); !header.isEmpty())
        request.header = QJsonDocument::fromJson(header).object();

    if (request.action == "fail")
        throw Fault(Verdict::Crash, printable(request.header.value("cause").toString()),
                    printable(request.header.value("traceback").toString()).trimmed());
    return request;
}

void GameProcess::reply(const QByteArray& message) {
    m_sandbox->send(joinParts({message}));
}

QByteArray GameProcess::close() {
    return m_sandbox ? endMatchIn(m_sandbox, m_pool, m_game).all : QByteArray();
}

Message GameProcess::withPlace(const Message& cause) {
    const BotFiles notes = m_sandbox->fetch(runtimePath("place"));
    if (notes.empty() || notes.front().content.isEmpty())
        return cause;
    return cause + " (" + printable(QString::fromUtf8(notes.front().content.left(200))) + u')';
}

} // namespace ringside::python
