#pragma once

#include "core/Report.h"
#include "games/TurnBasedReferee.h"

#include <QStringList>

namespace ringside {

/// A match read back from its moves, turn by turn. As a Report it is the match's log.
/// Turns are indexed from 0 here, however the game numbers them.
class Transcript : public Report {
public:
    explicit Transcript(QStringList names) : m_names(std::move(names)) {}

    /// Reads whatever `log` has gained since the last call. Throws Error if it does not fit the game.
    void read(const MoveLog& log, int turns = LogReader::allTurns) {
        m_reader.read(log, state(), turns);
        indexNewTurns();
    }

    /// For a game whose matches have that in place of moves.
    virtual void readExchange(const std::vector<ProtocolLine>& /*exchange*/) {}

    /// For a match that is still being played. See TurnBasedReferee::seatLate().
    void seatLate(const QString& name, int turnsBefore) {
        m_names << name;
        state().seatLate(turnsBefore);
    }

    /// While a person plays, all that a bot in their seat would not see is left out.
    void showOnlyWhatIsSeenFrom(int seat) { m_viewer = seat; }
    bool hides(int seat) const { return m_viewer && seat != *m_viewer; }
    bool hidesAnything() const { return m_viewer.has_value(); }

    /// Who sits in each seat.
    const QStringList& names() const { return m_names; }

    /// The number of completed turns.
    virtual int turnCount() const = 0;
    /// The game's own number for a turn.
    virtual int turnNumber(int turn) const = 0;
    /// A turn's lines in the text log.
    virtual QString turnText(int turn) const = 0;
    /// Nothing for a seat that was not at the table in that turn.
    virtual std::optional<Score> scoreAfter(int turn, int seat) const = 0;

    virtual int turnOfRow(int row) const { return row; }
    /// For turnCount(), the number of rows.
    virtual int firstRowOfTurn(int turn) const { return turn; }

protected:
    virtual TurnBasedReferee& state() = 0;
    virtual void indexNewTurns() {}

private:
    QStringList m_names;
    LogReader m_reader;
    std::optional<int> m_viewer;
};

} // namespace ringside
