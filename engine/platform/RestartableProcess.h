#pragma once

#include "platform/Sandbox.h"

namespace ringside {

/// A program that talks through its standard input and output, and has a new sandbox each time that it
/// starts.
class RestartableProcess {
public:
    /// `program` must outlive it.
    RestartableProcess(const Program& program, SandboxOptions options, std::stop_token stop)
        : m_program(program), m_options(std::move(options)), m_stop(std::move(stop)) {}

    /// Ends any earlier run first.
    void start();
    void close();
    /// Null unless it has been started and not closed.
    Sandbox* sandbox() const { return m_sandbox.get(); }
    /// What its closed runs have logged.
    QByteArray output() const { return m_log.text(); }

private:
    const Program& m_program;
    SandboxOptions m_options;
    std::stop_token m_stop;
    std::unique_ptr<Sandbox> m_sandbox;
    OutputLog m_log;
};

} // namespace ringside
