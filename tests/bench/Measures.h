#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <sched.h>

namespace ringside::bench {

struct Footprint {
    double seconds = 0;
    /// The peak of all its processes together, in MiB: with shared pages counted for each, and counted once.
    double resident = 0;
    double proportional = 0;
};

/// Runs ringside-cli, which must succeed, and looks at its memory every `intervalMs`.
Footprint watchCli(const QStringList& arguments, int intervalMs);

/// For a run, and one of ten times its size.
void reportTenfold(const Footprint& tenth, const Footprint& whole);

/// Keeps this thread, and all that it starts, on one processor.
class OneCore {
public:
    OneCore();
    Q_DISABLE_COPY_MOVE(OneCore)
    ~OneCore();

private:
    cpu_set_t m_before{};
};

/// A byte to another process and back, in microseconds.
double pipeRoundTrip();

/// The longest that the event loop has left a timer waiting.
class StallMeter {
public:
    StallMeter();

    /// In milliseconds, since the last call.
    double takeLongest() { return std::exchange(m_longest, 0); }

private:
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    double m_longest = 0;
};

} // namespace ringside::bench
