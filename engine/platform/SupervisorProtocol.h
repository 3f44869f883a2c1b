#pragma once

#include <cstdint>

/// What Ringside and the supervisor say to each other. The supervisor (app/host) is the first process of
/// every sandbox. Both come from one build, so this is no public format.
namespace ringside::supervisor {

/// The supervisor ends, and ends everything it started, when this socket closes.
constexpr int controlFd = 3;
constexpr int questionsFd = 4;
constexpr int answersFd = 5;

/// Where a program with IoMode::Private finds those two. resources/c/ringside_host.h repeats them.
constexpr int privateQuestionsFd = 100;
constexpr int privateAnswersFd = 101;
/// Where a program that forks is asked to. ringside_fork.py and ringside_host.h repeat it.
constexpr int forkRequestsFd = 102;

/// A referee's supervisor is given a socket for each seat, to bind in its folder. See app/host/BotProxy.h.
constexpr int firstProxyFd = 8;
constexpr auto proxyPrefix = "ringside-seat-";

/// A program's folder in a sandbox, and where Ringside's own files are in it.
constexpr auto botFolder = "/tmp/bot";
constexpr auto runtimeFolder = ".ringside";

/// What a bot may have open. Ringside must be allowed as many, since a limit can only be lowered.
constexpr int maxDescriptors = 256;

enum class IoMode : char {
    None,     ///< Standard output goes to the log.
    Private,  ///< The same, with questions and answers on descriptors of their own.
    Standard, ///< Questions on standard input, answers on standard output.
};

enum class Kind : std::uint8_t {
    // To the supervisor.
    Limit,   ///< Limits
    Put,     ///< A file: 'x' if executable or else '-', its path, NUL, its content.
    Remove,  ///< A path.
    Start,   ///< An IoMode, then the arguments, each ended by NUL.
    Fork,    ///< As Start, with a seed before the arguments. See app/host/ForkServer.h.
    Reset,   ///< Ends the program, and puts back the first files. Answered by Done, or by Spent.
    Measure, ///< Answered by Usage.
    Fetch,   ///< A path. Answered by a File for each regular file at or below it, then Done.
    // From the supervisor.
    Ended,  ///< Ending. Everything that the program started has ended too.
    Usage,  ///< Usage
    File,   ///< As Put.
    Done,   ///< Nothing.
    Spent,  ///< Nothing. The sandbox could not be reset.
    Failed, ///< The supervisor's own failure, as text.
};

/// Goes before each message's payload.
struct Header {
    Kind kind;
    std::uint32_t size;
};

struct ResourceLimits {
    std::int64_t memoryBytes;
    std::int64_t fileBytes;
    std::int64_t tasks;
    std::int64_t idleCheckMs;
    std::int64_t proxies;
    std::int64_t canBeReset;
};

struct Ending {
    enum class Reason : std::uint8_t { Exited, Signalled, OverMemory, TooManyFiles, NotStarted };

    Reason reason;
    int code; ///< The exit status, the signal, the limit, or errno.
};

struct Usage {
    std::int64_t processorMs;
    bool wantsProcessor;
    /// Of the largest process so far.
    std::int64_t peakBytes;
};

} // namespace ringside::supervisor
