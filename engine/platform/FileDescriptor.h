#pragma once

#include <QString>

#include <utility>

namespace ringside {

/// Owns a file descriptor.
class FileDescriptor {
public:
    FileDescriptor() = default;
    /// Takes a system call's result, and throws Error if that is a failure.
    explicit FileDescriptor(int result);
    FileDescriptor(FileDescriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~FileDescriptor();

    int number() const { return m_number; }
    bool isOpen() const { return m_number >= 0; }

private:
    int m_number = -1;
};

struct Pipe {
    Pipe();

    FileDescriptor reading;
    FileDescriptor writing;
};

/// Throws the Error for a system call of Ringside's own that failed with `error`.
[[noreturn]] void throwSystemError(int error);

} // namespace ringside
