#pragma once

#include "bots/builtin/Human.h"

namespace ringside::cli {

/// Asks on standard error, so that standard output holds only results, and reads standard input.
class TerminalHumanInput : public HumanInput {
public:
    enum class AtEndOfInput : std::uint8_t {
        Forfeit, ///< The match goes on to a result.
        Stop,    ///< Nothing is stored, and the match is played again when the file is resumed.
    };

    explicit TerminalHumanInput(AtEndOfInput atEnd) : m_atEnd(atEnd) {}

    Move choose(const Prompt& prompt, const std::stop_token& stop) override;
    void tell(const QString& news) override;

private:
    AtEndOfInput m_atEnd;
};

} // namespace ringside::cli
