#pragma once

#include "core/Match.h"
#include "core/Settings.h"
#include "games/ListQuestion.h"

#include <deque>

namespace ringside {

/// The setting `frames` of a game that has a program.
SettingSpec framesSetting();

/// The record of what passes between a game's own program and the bots, and of its turns.
class ExchangeLog {
public:
    void add(ProtocolLine::Direction direction, int seat, const QByteArray& line);
    /// Each line of what the program has logged.
    void addOwnText(const QByteArray& text);
    /// Why the program is taken never to end; empty while it is within its limits.
    Message lengthProblem() const;
    /// Counts a request that has no line.
    void countRequest() { ++m_requests; }
    qint64 lineCount() const { return m_lines; }

    int turnsDone() const { return m_turnsDone; }
    void endTurn() { markTurnEnd(ProtocolLine::Direction::TurnEnd); }
    /// Ends the turn with `frame`, which took that many bytes. Returns what is to be stored: null once the
    /// match has shown too much.
    const Frame* endTurnWith(Frame frame, qsizetype bytes);
    /// With what that seat has been shown, and has been told since it last answered.
    ListQuestion questionFor(int seat, const QStringList& legal, const QString& arguments = {}) const;

    std::span<const ProtocolLine> start() const { return m_start; }
    std::vector<ProtocolLine> finish();

private:
    struct SeatView {
        QCborMap picture;
        QByteArray told;
    };

    void markTurnEnd(ProtocolLine::Direction direction);

    std::vector<ProtocolLine> m_start;
    std::deque<ProtocolLine> m_latest;
    qint64 m_lines = 0;
    qint64 m_bytes = 0;
    qint64 m_requests = 0;
    int m_turnsDone = 0;
    Frame m_frame;
    qint64 m_frameBytes = 0;
    QCborMap m_publicPicture;
    std::map<int, SeatView> m_views;
};

} // namespace ringside
