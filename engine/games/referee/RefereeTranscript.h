#pragma once

#include "games/Transcript.h"

namespace ringside::referee {

/// What the referee and the bots said. Each line is a turn.
class RefereeTranscript : public Transcript {
public:
    explicit RefereeTranscript(QStringList names);

    const ProtocolLine& lineIn(int turn) const { return m_exchange[turn]; }
    QString lineOf(int turn) const;
    void read(const Playthrough& playthrough, int /*turns*/) override { m_exchange = playthrough.exchange; }

    int turnCount() const override { return static_cast<int>(m_exchange.size()); }
    int turnNumber(int turn) const override { return turn + 1; }
    QString turnText(int turn) const override;
    std::optional<Score> scoreAfter(int /*turn*/, int /*seat*/) const override { return std::nullopt; }

    const std::vector<Column>& columns() const override { return m_columns; }
    int rowCount() const override { return turnCount(); }
    Cell cell(int row, int column) const override;

private:
    std::vector<ProtocolLine> m_exchange;

    std::vector<Column> m_columns;
};

} // namespace ringside::referee
