#pragma once

#include "host/Launch.h"

/// A program that waits with its runtime loaded, and forks a process for each match. C makes that a child of
/// ours. Python cannot, so if its child ends unasked, it exits and leaves the child to us.
/// resources/python/ringside_fork.py and resources/c/ringside_host.c are the other end.
class ForkServer {
public:
    /// 0 unless it is running.
    pid_t process() const { return m_process; }
    /// Is readable once a child has said who it is.
    int socket() const { return m_socket; }

    Launch start(std::vector<std::string> arguments, ringside::supervisor::IoMode ioMode,
                 ringside::supervisor::ResourceLimits limits);
    void requestChild(const std::string& seed) const { tell(seed); }
    /// 0 if none has said who it is since the last call, and negative if it could not fork.
    pid_t takeChild();
    /// Waits until a child that we have killed is gone. False if the server cannot be used again.
    bool awaitEndOf(pid_t child) const;
    /// For when it has ended.
    void forget();

private:
    void tell(const std::string& line) const;
    void stopListening();

    pid_t m_process = 0;
    int m_socket = -1;
};
