#pragma once

#include "platform/IdleProcessPool.h"

namespace ringside {

/// Starts a program for one match. One that forks does so in a sandbox where it has played before, if one is
/// waiting in `pool` under `key`. `pool` may be null.
std::unique_ptr<Sandbox> startForMatch(const Program& program, SandboxOptions options, Sandbox::IoMode ioMode,
                                       const std::stop_token& stop, IdleProcessPool* pool,
                                       const Program& key);

/// Ends that program, and returns what it has printed. `sandbox` is null afterwards if `pool` has kept it.
QByteArray endMatchIn(std::unique_ptr<Sandbox>& sandbox, IdleProcessPool* pool, const Program& key);

} // namespace ringside
