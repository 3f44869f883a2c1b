#pragma once

#include "platform/FileDescriptor.h"
#include "platform/SandboxOptions.h"

namespace ringside {

/// Where programs are looked for inside a sandbox.
QStringList sandboxPath();
/// The full path that a sandbox finds for `name`; empty if it is not installed.
QString findProgram(const QString& name);
/// For a path without links.
bool isVisibleInSandbox(const QString& path);

/// How many sandboxes can be kept waiting, and leave descriptors enough for those in play.
int spareSandboxes();

/// A running supervisor, inside bubblewrap unless isolation is off, and our ends of its descriptors.
class SupervisorProcess {
public:
    SupervisorProcess(const SandboxOptions& sandboxOptions, qint64 givenBytes);
    Q_DISABLE_COPY_MOVE(SupervisorProcess)
    ~SupervisorProcess() { end(); }

    /// Returns once the supervisor and all that it started are gone.
    void end();

    FileDescriptor control;
    /// Both ends stay open here, so that writing to a bot that has died raises no SIGPIPE.
    Pipe questions;
    FileDescriptor answers;
    FileDescriptor log;
    /// Sockets that the supervisor makes listen.
    std::vector<FileDescriptor> proxies;

private:
    int m_process = 0;
};

} // namespace ringside
