#pragma once

#include "platform/Sandbox.h"

#include <deque>
#include <map>
#include <mutex>

namespace ringside {

struct Program;

/// Thrown in place of a Fault by a bot whose process has played before. The fault may stem from that, so the
/// match is played again with new processes.
class StaleProcess : public std::exception {};

/// Where "ready reusable" bots, and programs that fork, wait between their matches. Any thread may use it.
class IdleProcessPool {
public:
    static constexpr int leastRoom = 32;

    /// For a run of that many bots, of which `room` may wait.
    explicit IdleProcessPool(int bots = 1, int room = leastRoom);
    Q_DISABLE_COPY_MOVE(IdleProcessPool)
    ~IdleProcessPool();

    /// As many as a quarter of this computer's memory holds, if each has numpy loaded.
    static int roomOnThisComputer();

    /// Null if none is waiting.
    std::unique_ptr<Sandbox> take(const Program& program);
    /// The one that has waited longest goes, if the pool is full or its bot seems to have finished.
    void keep(const Program& program, std::unique_ptr<Sandbox> sandbox);
    bool isEmpty();
    bool isWaiting(const Program& program);
    /// How often take() has found one.
    qint64 reusesOf(const Program& program);

private:
    struct Waiting {
        const Program* program = nullptr;
        std::unique_ptr<Sandbox> sandbox;
        qint64 keptAt = 0;
    };

    int m_room;
    /// Like `keptAt`, this counts calls of keep().
    qint64 m_longestWait;
    qint64 m_keeps = 0;
    std::mutex m_mutex;
    std::deque<Waiting> m_waiting;
    std::map<const Program*, qint64> m_reuses;
};

} // namespace ringside
