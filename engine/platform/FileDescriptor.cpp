#include "platform/FileDescriptor.h"

#include "core/Error.h"
#include "core/Text.h"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ringside {

FileDescriptor::FileDescriptor(int result) : m_number(result) {
    if (result < 0)
        throwSystemError(errno);
}

FileDescriptor::~FileDescriptor() {
    if (isOpen())
        close(m_number);
}

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throwSystemError(errno);
    reading = FileDescriptor(ends[0]);
    writing = FileDescriptor(ends[1]);
    // A bot that runs as another user may open it again, as /dev/stdout.
    fchmod(ends[0], 0666);
}

void throwSystemError(int error) {
    throw Error(Text::tr("Ringside could not run a bot: %1. No bot was penalised. Close other programs or "
                         "run fewer matches in parallel, and try again.")
                    .arg(qt_error_string(error)));
}

} // namespace ringside
