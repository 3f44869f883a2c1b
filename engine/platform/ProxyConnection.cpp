#include "platform/ProxyConnection.h"

#include <array>
#include <cerrno>

#include <sys/socket.h>

namespace ringside {

pollfd ProxyConnection::interest() const {
    const auto events = static_cast<short>((m_hasEnded ? 0 : POLLIN) | (m_unsent.isEmpty() ? 0 : POLLOUT));
    return {events == 0 ? -1 : m_socket.number(), events, 0};
}

QByteArray ProxyConnection::pump() {
    if (!m_unsent.isEmpty()) {
        const ssize_t sent = ::send(m_socket.number(), m_unsent.constData(), m_unsent.size(), MSG_NOSIGNAL);
        m_unsent.remove(0, sent < 0 && errno != EAGAIN ? m_unsent.size() : std::max<ssize_t>(sent, 0));
    }
    if (m_isEnding && m_unsent.isEmpty())
        shutdown(m_socket.number(), SHUT_WR);
    std::array<char, 16'384> chunk; // NOLINT(*-member-init): clearing it would cost more than the read
    const ssize_t size = m_hasEnded ? 0 : recv(m_socket.number(), chunk.data(), chunk.size(), 0);
    m_hasEnded = size == 0 || (size < 0 && errno != EAGAIN);
    return {chunk.data(), std::max<ssize_t>(size, 0)};
}

} // namespace ringside
