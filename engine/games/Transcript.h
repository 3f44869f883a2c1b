#pragma once

#include "core/Report.h"
#include "games/TurnBasedReferee.h"

#include <QJsonObject>
#include <QStringList>

namespace ringside {

/// A match read back from its moves, turn by turn. As a Report it is the match's log.
/// Turns are indexed from 0 here, however the game numbers them.
class Transcript : public Report {
public:
    explicit Transcript(QStringList names) : m_names(std::move(names)) {}

    /// Reads whatever `playthrough` has gained since the last call, up to that many turns. Throws Error if it
    /// does not fit the game.
    virtual void read(const Playthrough& playthrough, int turns) = 0;
    /// For a match that is still being played. See Referee::seatLate().
    virtual void seatLate(const QString& name, int /*turnsBefore*/) { m_names << name; }

    /// While a person plays, all that a bot in their seat would not see is left out.
    void showOnlyWhatIsSeenFrom(int seat) { m_viewer = seat; }
    /// For a lecture: it overrides that.
    void showEverything(bool isShown) { m_showsEverything = isShown; }
    /// The seat of the person who is playing.
    std::optional<int> viewer() const { return m_viewer; }
    bool hides(int seat) const { return hidesAnything() && seat != m_viewer; }
    bool hidesAnything() const { return m_viewer && !m_showsEverything; }

    /// They follow those that it has.
    void addNotes(std::span<const TurnNote> notes) {
        m_notes.insert(m_notes.end(), notes.begin(), notes.end());
    }
    bool hasNotes() const { return !m_notes.empty(); }
    bool hasOutput() const { return !std::ranges::all_of(m_notes, &QByteArray::isEmpty, &TurnNote::output); }
    /// The last turn has those that came after it too.
    std::span<const TurnNote> notesOf(int turn) const {
        const auto first = std::ranges::lower_bound(m_notes, turn, {}, &TurnNote::turn);
        return {first, turn == turnCount() - 1
                           ? m_notes.end()
                           : std::ranges::upper_bound(m_notes, turn, {}, &TurnNote::turn)};
    }

    /// Who sits in each seat.
    const QStringList& names() const { return m_names; }

    /// The number of completed turns.
    virtual int turnCount() const = 0;
    /// The game's own number for a turn.
    virtual int turnNumber(int turn) const = 0;
    /// A turn's lines in the text log.
    virtual QString turnText(int turn) const = 0;
    /// The frame that the game showed in that turn, for a terminal.
    virtual QString pictureText(int /*turn*/) const { return {}; }
    /// What resources/pages/replay.js draws of a turn; empty if it shows nothing new.
    virtual QJsonObject webPicture(int /*turn*/) const { return {}; }
    /// Nothing for a seat that was not at the table in that turn.
    virtual std::optional<Score> scoreAfter(int turn, int seat) const = 0;
    /// So many of those are one point.
    virtual int scoreScale() const { return 1; }

    virtual int turnOfRow(int row) const { return row; }
    /// For turnCount(), the number of rows.
    virtual int firstRowOfTurn(int turn) const { return turn; }

private:
    QStringList m_names;
    std::optional<int> m_viewer;
    bool m_showsEverything = false;
    std::vector<TurnNote> m_notes;
};

/// Reads a match by giving its moves to the game's own referee.
class TurnBasedTranscript : public Transcript {
public:
    using Transcript::Transcript;

    void read(const Playthrough& playthrough, int turns) final {
        m_reader.read(playthrough.log, state(), turns);
        indexNewTurns();
    }
    void seatLate(const QString& name, int turnsBefore) final {
        Transcript::seatLate(name, turnsBefore);
        state().seatLate(turnsBefore);
    }

protected:
    virtual TurnBasedReferee& state() = 0;
    virtual void indexNewTurns() {}

private:
    LogReader m_reader;
};

} // namespace ringside
