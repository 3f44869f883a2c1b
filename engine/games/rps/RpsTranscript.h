#pragma once

#include "games/Transcript.h"
#include "games/rps/RpsReferee.h"

namespace ringside::rps {

class RpsTranscript : public TurnBasedTranscript {
public:
    RpsTranscript(const Settings& settings, const QStringList& names);
    Q_DISABLE_COPY_MOVE(RpsTranscript)
    ~RpsTranscript() override = default;

    const std::vector<Round>& rounds() const { return m_rounds; }
    int plannedRounds() const { return m_state.roundCount(); }
    /// A seat's hand in a round, or that it forfeited.
    static Keyword handKeyword(const Round& round, int seat);

    int turnCount() const override { return static_cast<int>(m_rounds.size()); }
    int turnNumber(int turn) const override { return turn; }
    QString turnText(int turn) const override;
    QJsonObject webPicture(int turn) const override;
    std::optional<Score> scoreAfter(int turn, int seat) const override { return m_rounds[turn].scores[seat]; }

    const std::vector<Column>& columns() const override { return m_columns; }
    int rowCount() const override { return turnCount(); }
    Cell cell(int row, int column) const override;

protected:
    TurnBasedReferee& state() override { return m_state; }

private:
    QString outcomeOf(const Round& round) const;

    std::vector<Round> m_rounds;
    RpsReferee m_state;
    std::vector<Column> m_columns;
};

} // namespace ringside::rps
