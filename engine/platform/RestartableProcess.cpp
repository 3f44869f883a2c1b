#include "platform/RestartableProcess.h"

namespace ringside {

void RestartableProcess::start() {
    close();
    m_sandbox = std::make_unique<Sandbox>(m_options, m_program.files, m_stop);
    m_sandbox->start(m_program.command, Sandbox::IoMode::Standard);
}

void RestartableProcess::close() {
    if (const std::unique_ptr<Sandbox> ending = std::move(m_sandbox))
        m_log.append(ending->close());
}

} // namespace ringside
