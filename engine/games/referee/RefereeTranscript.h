#pragma once

#include "games/Transcript.h"

namespace ringside::referee {

/// The state of a game that Ringside does not play itself: over from the start.
class NoMoves : public TurnBasedReferee {
public:
    NoMoves() { endTurn(true); }

    const Question& question() const override { refuse(); }
    void answer(Move /*move*/) override { refuse(); }
    void forfeit() override { refuse(); }
    std::vector<Placing> placings() const override { return {}; }

private:
    [[noreturn]] static void refuse();
};

/// What the referee and the bots said. Each line is a turn.
class RefereeTranscript : public Transcript {
public:
    explicit RefereeTranscript(QStringList names);

    const ProtocolLine& lineIn(int turn) const { return m_exchange[turn]; }
    QString lineOf(int turn) const;
    void readExchange(const std::vector<ProtocolLine>& exchange) override { m_exchange = exchange; }

    int turnCount() const override { return static_cast<int>(m_exchange.size()); }
    int turnNumber(int turn) const override { return turn + 1; }
    QString turnText(int turn) const override;
    std::optional<Score> scoreAfter(int /*turn*/, int /*seat*/) const override { return std::nullopt; }

    const std::vector<Column>& columns() const override { return m_columns; }
    int rowCount() const override { return turnCount(); }
    Cell cell(int row, int column) const override;

protected:
    TurnBasedReferee& state() override { return m_state; }

private:
    std::vector<ProtocolLine> m_exchange;
    NoMoves m_state;
    std::vector<Column> m_columns;
};

} // namespace ringside::referee
