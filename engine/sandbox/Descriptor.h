#pragma once

#include <QString>

#include <utility>

namespace ringside {

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    /// Takes a system call's result, and throws Error if that is a failure.
    explicit Descriptor(int result);
    Descriptor(Descriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    int number() const { return m_number; }
    bool isOpen() const { return m_number >= 0; }

private:
    int m_number = -1;
};

struct Pipe {
    Pipe();

    Descriptor reading;
    Descriptor writing;
};

/// Throws the Error for a system call of Ringside's own that failed with `error`.
[[noreturn]] void throwSystemError(int error);

} // namespace ringside
