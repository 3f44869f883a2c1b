#pragma once

#include "sandbox/Descriptor.h"
#include "sandbox/Limits.h"

namespace ringside {

/// Where programs are looked for inside a sandbox.
QStringList sandboxPath();
/// The full path that a sandbox finds for `name`; empty if it is not installed.
QString findProgram(const QString& name);
/// For a path without links.
bool isVisibleInSandbox(const QString& path);

/// How many sandboxes can be kept waiting, and leave descriptors enough for those in play.
int spareSandboxes();

/// A running warden, inside bubblewrap unless isolation is off, and our ends of its descriptors.
class WardenProcess {
public:
    WardenProcess(const Confinement& confinement, qint64 givenBytes);
    Q_DISABLE_COPY_MOVE(WardenProcess)
    ~WardenProcess() { end(); }

    /// Returns once the warden and all that it started are gone.
    void end();

    Descriptor control;
    /// Both ends stay open here, so that writing to a bot that has died raises no SIGPIPE.
    Pipe questions;
    Descriptor answers;
    Descriptor log;
    /// Sockets that the warden makes listen.
    std::vector<Descriptor> doors;

private:
    int m_process = 0;
};

} // namespace ringside
