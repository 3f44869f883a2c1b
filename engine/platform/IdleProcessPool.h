#pragma once

#include "platform/Sandbox.h"

#include <deque>
#include <mutex>

namespace ringside {

struct Program;

/// Thrown in place of a Fault by a bot whose process has played before. The fault may stem from that, so the
/// match is played again with new processes.
class StaleProcess : public std::exception {};

/// Where "ready reusable" bots, and programs that fork, wait between their matches. Any thread may use it.
class IdleProcessPool {
public:
    /// Null if none is waiting.
    std::unique_ptr<Sandbox> take(const Program& program);
    /// When the room is full, the one that has waited longest goes.
    void keep(const Program& program, std::unique_ptr<Sandbox> sandbox);

    bool isEmpty();

private:
    using Waiting = std::pair<const Program*, std::unique_ptr<Sandbox>>;

    std::mutex m_mutex;
    std::deque<Waiting> m_waiting;
};

} // namespace ringside
