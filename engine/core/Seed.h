#pragma once

#include <QString>

#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

#include <pcg_random.hpp>

namespace ringside {

using Seed = std::uint64_t;

/// What a derived seed is for. The values decide every stored tournament's results: never change one.
enum class SeedPurpose : std::uint8_t {
    Pairing = 1,
    Deal = 2,
    Seat = 3,
    Coin = 4,
    Member = 5,
    Check = 6,
    Alias = 7,
    Odds = 8
};

/// SipHash-2-4 of `path` under `key`: a derived seed tells nothing about the key or its siblings.
Seed deriveSeed(Seed key, SeedPurpose purpose, std::initializer_list<std::int64_t> path);

/// 64 bits from the system.
Seed freshSeed();

/// Small enough for an int in any language.
QString shortSeed(Seed seed);

/// Random numbers that are the same with every compiler and standard library.
class Random {
public:
    explicit Random(Seed seed) : m_generator(seed) {}

    /// Uniform in 0 .. bound - 1.
    int below(int bound) { return static_cast<int>(m_generator(static_cast<std::uint32_t>(bound))); }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (int left = static_cast<int>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    pcg32 m_generator;
};

} // namespace ringside
