#pragma once

#include "bots/builtin/Human.h"

#include <QObject>

#include <condition_variable>

namespace ringside {

/// The person at the window: a worker's question waits here for the GUI thread's answer.
class WindowHumanInput : public QObject, public HumanInput {
    Q_OBJECT
public:
    Move choose(const Prompt& prompt, const std::stop_token& stop) override;
    void tell(const QString& news) override;

    /// The question that is waiting, if any.
    const std::optional<Prompt>& prompt() const { return m_prompt; }
    /// What they were last told, until they answer again.
    const QString& news() const { return m_news; }
    /// Does nothing unless `move` is one of the waiting question's choices.
    void answer(Move move);
    /// In place of an answer: they forfeit, and the others play on.
    void leave();

signals:
    void promptChanged();

private:
    /// Queued, so that a question never overtakes the moves that led to it.
    void post(std::function<void()> change);

    std::optional<Prompt> m_prompt;
    QString m_news;
    std::mutex m_mutex;
    std::condition_variable_any m_answered;
    std::optional<Move> m_answer;
    bool m_isLeaving = false;
};

} // namespace ringside
