#include "platform/MatchProcess.h"

namespace ringside {

std::unique_ptr<Sandbox> startForMatch(const Program& program, SandboxOptions options, Sandbox::IoMode ioMode,
                                       const std::stop_token& stop, IdleProcessPool* pool,
                                       const Program& key) {
    const QString seed = options.seed;
    options.canBeReset = program.forks && pool && options.isolation == Isolation::Bubblewrap;
    std::unique_ptr<Sandbox> sandbox = options.canBeReset ? pool->take(key) : nullptr;
    if (sandbox)
        sandbox->setStopToken(stop);
    else
        sandbox = std::make_unique<Sandbox>(std::move(options), program.files, stop);
    if (program.forks)
        sandbox->fork(program.command, ioMode, seed);
    else
        sandbox->start(program.command, ioMode);
    return sandbox;
}

MatchOutput endMatchIn(std::unique_ptr<Sandbox>& sandbox, IdleProcessPool* pool, const Program& key) {
    const bool isKept = pool && sandbox->reset();
    if (!isKept)
        sandbox->close();
    MatchOutput output;
    output.last = sandbox->takeSeenOutput();
    output.all = sandbox->takeLog();
    if (isKept)
        pool->keep(key, std::move(sandbox));
    sandbox.reset();
    return output;
}

} // namespace ringside
