#pragma once

#include "host/Launch.h"

/// A program that waits with its runtime loaded, and forks a child of ours for each match.
/// resources/python/ringside_fork.py and resources/c/ringside_host.c are the other end.
class ForkServer {
public:
    /// 0 unless it is running.
    pid_t process() const { return m_process; }
    /// Is readable once a child has said who it is.
    int socket() const { return m_socket; }

    Launch start(std::vector<std::string> arguments, ringside::supervisor::IoMode ioMode,
                 ringside::supervisor::ResourceLimits limits);
    void requestChild(const std::string& seed) const;
    /// 0 if none has said who it is since the last call, and negative if it could not fork.
    pid_t takeChild();
    /// For when it has ended.
    void forget();

private:
    void stopListening();

    pid_t m_process = 0;
    int m_socket = -1;
};
