#pragma once

#include "bots/Human.h"

#include <QObject>

#include <condition_variable>
#include <mutex>

namespace ringside {

/// The person at the window: a worker's question waits here for the GUI thread's answer.
class PersonSeat : public QObject, public Person {
    Q_OBJECT

public:
    Move choose(const Prompt& prompt, const std::stop_token& stop) override;

    void tell(const QString& news) override;

    /// What they were last told, until they answer again.
    QString news() const;
    /// The question that is waiting, if any.
    std::optional<Prompt> prompt() const;
    /// Does nothing unless `move` is one of the waiting question's choices.
    void answer(Move move);

signals:
    void promptChanged();

private:
    void announce();

    mutable std::mutex m_mutex;
    std::condition_variable_any m_answered;
    std::optional<Prompt> m_prompt;
    QString m_news;
    Move m_answer = 0;
};

} // namespace ringside
