#include "document/PersonSeat.h"

#include "core/Error.h"

#include <algorithm>

namespace ringside {

Move PersonSeat::choose(const Prompt& prompt, const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    m_prompt = prompt;
    announce();
    if (m_answered.wait(lock, stop, [this] { return !m_prompt; }))
        return m_answer;
    m_prompt.reset();
    announce();
    throw Cancelled();
}

void PersonSeat::tell(const QString& news) {
    const std::lock_guard lock(m_mutex);
    m_news = news;
    announce();
}

QString PersonSeat::news() const {
    const std::lock_guard lock(m_mutex);
    return m_news;
}

std::optional<Prompt> PersonSeat::prompt() const {
    const std::lock_guard lock(m_mutex);
    return m_prompt;
}

void PersonSeat::answer(Move move) {
    const std::lock_guard lock(m_mutex);
    if (!m_prompt ||
        std::ranges::find(m_prompt->choices, move, &Prompt::Choice::move) == m_prompt->choices.end())
        return;
    m_prompt.reset();
    m_news.clear();
    m_answer = move;
    m_answered.notify_all();
    announce();
}

void PersonSeat::announce() {
    QMetaObject::invokeMethod(this, &PersonSeat::promptChanged, Qt::QueuedConnection);
}

} // namespace ringside
