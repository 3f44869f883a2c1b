#pragma once

#include "games/highlow/HighLowReferee.h"

namespace ringside::highlow {

/// Its log has a row for each player in each game, and one for a game with nobody. A finished game says
/// nothing of the next one's numbers, so it hides none of it.
class HighLowTranscript : public TurnBasedTranscript {
public:
    HighLowTranscript(const MatchSetup& setup, const QStringList& names);
    Q_DISABLE_COPY_MOVE(HighLowTranscript)
    ~HighLowTranscript() override = default;

    const History& history() const { return m_history; }
    /// The players of the game that comes next, with their numbers.
    std::vector<Part> nextDeal() const { return m_state.nextDeal(); }
    /// Whether a game was played, with two or more at the table.
    bool wasPlayed(int game) const { return m_history.parts(game).size() >= 2; }
    /// "High", "Low" or "Pass".
    static Keyword decisionOf(const Part& part);
    /// "Wins, Out"
    static QString noteOn(const Part& part, int turn);

    int turnCount() const override { return m_history.gameCount(); }
    int turnNumber(int turn) const override { return turn + 1; }
    QString turnText(int turn) const override;
    QJsonObject webPicture(int turn) const override;
    std::optional<Score> scoreAfter(int turn, int seat) const override;
    int turnOfRow(int row) const override;
    int firstRowOfTurn(int turn) const override { return m_firstRows[turn]; }

    const std::vector<Column>& columns() const override { return m_columns; }
    int rowCount() const override { return m_firstRows.back(); }
    Cell cell(int row, int column) const override;

protected:
    TurnBasedReferee& state() override { return m_state; }
    void indexNewTurns() override;

private:
    History m_history;
    HighLowReferee m_state;
    std::vector<Column> m_columns;
    std::vector<int> m_firstRows{0};
};

} // namespace ringside::highlow
