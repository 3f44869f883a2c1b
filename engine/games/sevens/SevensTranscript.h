#pragma once

#include "games/sevens/SevensReferee.h"

namespace ringside::sevens {

class SevensTranscript : public TurnBasedTranscript {
public:
    SevensTranscript(const MatchSetup& setup, const QStringList& names);

    const std::vector<Turn>& turns() const { return m_state.turns(); }
    /// For turn -1, as dealt.
    Cards downAfter(int turn) const { return turn < 0 ? 0 : turns()[turn].downAfter; }
    Cards handAfter(int turn, int seat) const { return m_state.dealt()[seat] & ~downAfter(turn); }

    int turnCount() const override { return static_cast<int>(turns().size()); }
    int turnNumber(int turn) const override { return turn + 1; }
    QString turnText(int turn) const override;
    QJsonObject webPicture(int turn) const override;
    std::optional<Score> scoreAfter(int turn, int seat) const override {
        return -std::popcount(handAfter(turn, seat));
    }

    const std::vector<Column>& columns() const override { return m_columns; }
    int rowCount() const override { return turnCount(); }
    Cell cell(int row, int column) const override;

protected:
    TurnBasedReferee& state() override { return m_state; }

private:
    SevensReferee m_state;
    std::vector<Column> m_columns;
};

} // namespace ringside::sevens
