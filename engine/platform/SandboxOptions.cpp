#include "platform/SandboxOptions.h"

namespace ringside {

SandboxOptions programSandboxOptions(Isolation isolation, qint64 memoryBytes, Seed seed) {
    // Python would otherwise order its sets differently in every run.
    return {.isolation = isolation,
            .memoryBytes = memoryBytes,
            .environment = {"RINGSIDE_SEED=" + shortSeed(seed), "PYTHONHASHSEED=0", "PYTHONUNBUFFERED=1"},
            .hasRuntimes = true,
            .seed = shortSeed(seed)};
}

} // namespace ringside
