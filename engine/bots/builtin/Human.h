#pragma once

#include "bots/Bot.h"

namespace ringside {

/// A question as a person is shown it, in any game.
struct Prompt {
    struct Choice {
        Move move = 0;
        Keyword keyword;
    };

    int seat = 0;
    QString name;
    QString situation;
    std::vector<Choice> choices;
    /// See Question::picture().
    QCborMap picture;

    /// The choice whose word, or label, is `typed` or alone starts with it. Case and outer spaces do not
    /// matter.
    std::optional<Move> moveFor(const QString& typed) const;
};

/// Somebody at the window or the terminal.
class HumanInput {
public:
    virtual ~HumanInput() = default;

    /// Waits as long as it takes, on the thread that plays the match. Throws Cancelled when `stop` is
    /// requested.
    virtual Move choose(const Prompt& prompt, const std::stop_token& stop) = 0;
    /// Says how a match has ended for them. It does not wait.
    virtual void tell(const QString& /*news*/) {}
};

/// Passes every question to the seat's HumanInput.
BotPointer humanBot();

} // namespace ringside
