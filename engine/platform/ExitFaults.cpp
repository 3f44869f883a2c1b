#include "platform/ExitFaults.h"

#include "core/Text.h"

#include <csignal>

namespace ringside {
namespace {

Fault faultForSignal(int signal, const SandboxOptions& sandboxOptions) {
    switch (signal) {
    case SIGSEGV:
    case SIGBUS:
        return {Verdict::Crash, Text::deferred("segmentation fault"),
                Text::deferred("check for a bad pointer, an index out of range or infinite recursion")};
    case SIGFPE:
        return {Verdict::Crash, Text::deferred("arithmetic error"),
                Text::deferred("check for a division or % by zero")};
    case SIGABRT:
        return {Verdict::Crash, Text::deferred("aborted"), Text::deferred("its output may say why")};
    case SIGILL:
        return {Verdict::Crash, Text::deferred("illegal instruction")};
    case SIGXFSZ:
        return {Verdict::Crash,
                Text::deferred("wrote more than %1 MiB of files").arg(sandboxOptions.fileBytes / mebibyte)};
    default:
        return {Verdict::Crash, Text::deferred("ended by signal %1").arg(signal)};
    }
}

} // namespace

Fault faultFor(const supervisor::Ending& ending, const SandboxOptions& sandboxOptions) {
    switch (ending.reason) {
    case supervisor::Ending::Reason::Signalled:
        return faultForSignal(ending.code, sandboxOptions);
    case supervisor::Ending::Reason::OverMemory:
        return {Verdict::Memory,
                Text::deferred("used more than %1 MiB of memory").arg(sandboxOptions.memoryBytes / mebibyte)};
    case supervisor::Ending::Reason::TooManyFiles:
        return {Verdict::Memory, Text::deferred("made more than %1 files").arg(ending.code)};
    case supervisor::Ending::Reason::NotStarted:
        return {Verdict::Crash,
                Text::deferred("could not be started (%1)").arg(qt_error_string(ending.code))};
    default:
        return {Verdict::Crash, Text::deferred("exited with status %1").arg(ending.code)};
    }
}

Fault overlongFault(qsizetype maxBytes) {
    return {Verdict::Output, Text::deferred("gave an answer of more than %1 KiB").arg(maxBytes / 1024)};
}

Fault timeoutFault(std::chrono::milliseconds limit) {
    const Message time = limit.count() % 1000 == 0 ? Text::deferred("%1 s").arg(limit.count() / 1000)
                                                   : Text::deferred("%1 ms").arg(limit.count());
    return {Verdict::Timeout, Text::deferred("no answer in %1").arg(time)};
}

} // namespace ringside
