#pragma once

#include "core/BotLimits.h"
#include "core/Seed.h"

#include <chrono>

namespace ringside {

constexpr qsizetype longestAnswer = qsizetype{64} * 1024;

enum class Isolation : std::uint8_t { Bubblewrap, None };

/// What one sandbox may use.
struct SandboxOptions {
    Isolation isolation = Isolation::Bubblewrap;
    qint64 memoryBytes = 256 * mebibyte;
    qint64 fileBytes = 16 * mebibyte;
    int tasks = 64;
    QStringList environment; ///< "NAME=value", beside PATH, HOME and the locale.
    /// Whether it also sees the configuration that Java and Mono keep in /etc, and can write to /dev/shm.
    bool hasRuntimes = false;
    /// How often its memory is looked at while it sleeps. Any more often, and a large table would spend its
    /// time on that.
    std::chrono::milliseconds idleCheckInterval{160};
    /// For a referee: the bots that it can call.
    int proxies = 0;
    qsizetype maxAnswerBytes = longestAnswer;
    /// RINGSIDE_SEED, as in `environment`.
    QString seed;
    /// Its supervisor then keeps a copy of the files.
    bool canBeReset = false;
};

/// For a whole program: with the runtimes, and `seed` in its environment.
SandboxOptions programSandboxOptions(Isolation isolation, qint64 memoryBytes, Seed seed);

} // namespace ringside
