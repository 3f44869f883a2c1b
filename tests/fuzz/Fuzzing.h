#pragma once

#include <QByteArray>

#include <cstdlib>

namespace ringside::fuzz {

struct Input {
    Input(const std::uint8_t* data, std::size_t size)
        : rest(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)) {}

    /// 0 if there is none.
    int takeByte() {
        const int byte = rest.isEmpty() ? 0 : static_cast<unsigned char>(rest.front());
        rest.remove(0, 1);
        return byte;
    }

    QByteArray rest;
};

inline void require(bool condition) {
    if (!condition)
        std::abort();
}

} // namespace ringside::fuzz
