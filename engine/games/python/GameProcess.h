#pragma once

#include "games/Referee.h"
#include "platform/Sandbox.h"

#include <QJsonObject>

namespace ringside::python {

/// A Python game in its sandbox, run by resources/python/ringside_game.py.
class GameProcess {
public:
    struct Limits {
        std::chrono::milliseconds time{15'000};
        qint64 memoryBytes = 1024 * mebibyte;
    };

    struct Request {
        QByteArray action;
        int seat = -1;
        /// Its line in the match's log, if it has one.
        QByteArray log;
        QJsonObject header;
        QByteArrayList bodies;
    };

    /// The first word of `game`'s command is its file. `start` is its first message.
    GameProcess(const Program& game, QJsonObject start, Limits limits, Seed seed,
                const MatchEnvironment& environment);

    /// Throws Fault if the game has raised an exception, hung or died. Its advice is then the traceback.
    Request receive();
    void reply(const QByteArray& message);
    /// Adds the line at which the game was last seen, if it has been.
    Message withPlace(const Message& cause);
    /// Returns what it has printed.
    QByteArray close();

private:
    const Program& m_game;
    IdleProcessPool* m_pool;
    std::chrono::milliseconds m_timeout;
    std::unique_ptr<Sandbox> m_sandbox;
};

} // namespace ringside::python
