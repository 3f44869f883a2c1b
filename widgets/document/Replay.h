#pragma once

#include "games/Transcript.h"

#include <QObject>
#include <QTimer>

namespace ringside {

/// A match being looked at, and the turn that all its views show.
class Replay : public QObject {
    Q_OBJECT

public:
    explicit Replay(QObject* parent = nullptr);

    /// Null while there is nothing to replay.
    const std::shared_ptr<const Transcript>& transcript() const { return m_transcript; }
    int turnCount() const { return m_transcript ? m_transcript->turnCount() : 0; }
    /// -1 while there is none.
    int turn() const { return m_turn; }
    bool isPlaying() const { return m_ticker.isActive(); }
    std::chrono::milliseconds turnDuration() const { return m_ticker.intervalAsDuration(); }

    enum class At : std::uint8_t { Start, End };
    void load(std::shared_ptr<const Transcript> transcript, At place);
    /// For a live match whose transcript has changed. A replay that was at its end stays there.
    void takeGrowth();
    /// Goes to a turn by hand, which ends playing.
    void seek(int turn);
    void setPlaying(bool playing);
    void setTurnDuration(std::chrono::milliseconds duration) { m_ticker.setInterval(duration); }
    /// For an audience: a picture then gives away nothing of the turns to come.
    void hideLaterTurns() { m_hidesLaterTurns = true; }
    bool hidesLaterTurns() const { return m_hidesLaterTurns; }

signals:
    /// The transcript is another, or has grown.
    void transcriptChanged();
    void turnChanged();
    void playingChanged();

private:
    void showTurn(int turn);

    std::shared_ptr<const Transcript> m_transcript;
    int m_turn = -1;
    int m_knownTurns = 0;
    bool m_hidesLaterTurns = false;
    QTimer m_ticker;
};

} // namespace ringside
