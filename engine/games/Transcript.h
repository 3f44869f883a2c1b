#pragma once

#include "core/Report.h"
#include "games/GameState.h"

#include <QStringList>

namespace ringside {

/// A match read back from its moves, turn by turn. As a Report it is the match's log.
/// Turns are indexed from 0 here, however the game numbers them.
class Transcript : public Report {
public:
    explicit Transcript(QStringList names) : m_names(std::move(names)) {}

    /// Reads whatever `log` has gained since the last call. Throws Error if it does not fit the game.
    void read(const MoveLog& log) {
        while (m_reader.step(log, state())) {
        }
    }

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
    virtual int firstRowOfTurn(int turn) const { return turn; }

protected:
    virtual GameState& state() = 0;

private:
    QStringList m_names;
    LogReader m_reader;
};

} // namespace ringside
