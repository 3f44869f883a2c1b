#pragma once

#include "platform/IdleProcessPool.h"

namespace ringside {

/// Starts a program for one match. One that forks does so in a sandbox where it has played before, if one is
/// waiting in `pool` under `key`. `pool` may be null.
std::unique_ptr<Sandbox> startForMatch(const Program& program, SandboxOptions options, Sandbox::IoMode ioMode,
                                       const std::stop_token& stop, IdleProcessPool* pool,
                                       const Program& key);

struct MatchOutput {
    QByteArray all;
    /// The part that Sandbox::takeSeenOutput() had not given.
    QByteArray last;
};

/// Ends that program, and returns what it has printed. `sandbox` goes to `pool` if it can, and is null
/// afterwards.
MatchOutput endMatchIn(std::unique_ptr<Sandbox>& sandbox, IdleProcessPool* pool, const Program& key);

} // namespace ringside
