#include "document/WindowHumanInput.h"

#include "core/Error.h"
#include "core/Fault.h"
#include "core/Text.h"

namespace ringside {

Move WindowHumanInput::choose(const Prompt& prompt, const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    m_answer.reset();
    post([this, prompt] { m_prompt = prompt; });
    m_answered.wait(lock, stop, [this] { return m_answer.has_value() || m_isLeaving; });
    if (std::exchange(m_isLeaving, false))
        throw Fault(Verdict::Illegal, Text::deferred("left the match"));
    if (m_answer)
        return *m_answer;
    post([this] { m_prompt.reset(); });
    throw Cancelled();
}

void WindowHumanInput::tell(const QString& news) {
    post([this, news] { m_news = news; });
}

void WindowHumanInput::answer(Move move) {
    if (!m_prompt ||
        std::ranges::find(m_prompt->choices, move, &Prompt::Choice::move) == m_prompt->choices.end())
        return;
    m_prompt.reset();
    m_news.clear();
    emit promptChanged();
    const std::lock_guard lock(m_mutex);
    m_answer = move;
    m_answered.notify_all();
}

void WindowHumanInput::leave() {
    if (!m_prompt)
        return;
    m_prompt.reset();
    emit promptChanged();
    const std::lock_guard lock(m_mutex);
    m_isLeaving = true;
    m_answered.notify_all();
}

void WindowHumanInput::post(std::function<void()> change) {
    const auto apply = [this, change = std::move(change)] {
        change();
        emit promptChanged();
    };
    QMetaObject::invokeMethod(this, apply, Qt::QueuedConnection);
}

} // namespace ringside
