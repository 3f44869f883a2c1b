#include "document/Replay.h"

namespace ringside {

Replay::Replay(QObject* parent) : QObject(parent) {
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        showTurn(m_turn + 1);
        if (m_turn == turnCount() - 1)
            setPlaying(false);
    });
}

void Replay::load(std::shared_ptr<const Transcript> transcript, At place) {
    setPlaying(false);
    m_transcript = std::move(transcript);
    m_knownTurns = turnCount();
    m_turn = place == At::End ? turnCount() - 1 : std::min(0, turnCount() - 1);
    emit transcriptChanged();
    emit turnChanged();
}

void Replay::takeGrowth() {
    if (m_turn == std::exchange(m_knownTurns, turnCount()) - 1)
        m_turn = turnCount() - 1;
    emit transcriptChanged();
    emit turnChanged();
}

void Replay::seek(int turn) {
    setPlaying(false);
    showTurn(turn);
}

void Replay::setPlaying(bool playing) {
    playing = playing && turnCount() > 1;
    if (playing == isPlaying())
        return;
    if (playing && m_turn == turnCount() - 1)
        showTurn(0);
    if (playing)
        m_ticker.start();
    else
        m_ticker.stop();
    emit playingChanged();
}

void Replay::showTurn(int turn) {
    turn = std::min(std::max(turn, 0), turnCount() - 1);
    if (std::exchange(m_turn, turn) != turn)
        emit turnChanged();
}

} // namespace ringside
