#pragma once

#include "platform/FileDescriptor.h"

#include <QByteArray>

#include <poll.h>

namespace ringside {

/// One call that a referee has made through a door of its sandbox. Nothing here waits.
class ProxyConnection {
public:
    explicit ProxyConnection(FileDescriptor socket) : m_socket(std::move(socket)) {}

    /// What it is worth waking up for.
    pollfd interest() const;

    /// Sends what it can of all that it has been given, and returns what has come.
    QByteArray pump();
    void send(const QByteArray& bytes) { m_unsent += bytes; }
    qsizetype unsentBytes() const { return m_unsent.size(); }
    /// The caller reads the end of its input, once the rest is sent.
    void endOutput() { m_isEnding = true; }
    /// Whether the caller has no more to say.
    bool hasEnded() const { return m_hasEnded; }

private:
    FileDescriptor m_socket;
    QByteArray m_unsent;
    bool m_isEnding = false;
    bool m_hasEnded = false;
};

} // namespace ringside
