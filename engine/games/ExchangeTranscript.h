#pragma once

#include "core/FrameContent.h"
#include "games/Transcript.h"

namespace ringside {

/// What a game's own program and the bots said, and what the program showed. Each line is a row. It is a turn
/// too, unless the program has ended turns of its own.
class ExchangeTranscript : public Transcript {
public:
    /// `speaker` is what the program is called.
    ExchangeTranscript(QStringList names, Keyword speaker);

    /// The last of that turn; null if it has none.
    const ProtocolLine* lineIn(int turn) const;
    QString textOf(const ProtocolLine& passed) const;

    bool hasFrames() const { return !m_frames.empty(); }
    /// Whether the game showed frames that were not stored.
    bool lacksFrames() const { return m_lacksFrames; }
    /// The latest picture and scores up to that turn that are not hidden, with that turn's own caption.
    FrameContent contentAt(int turn) const;
    /// The only seat that may see that turn's frame, if it has such a one.
    std::optional<int> privateSeatAt(int turn) const;

    void read(const Playthrough& playthrough, int turns) override;
    int turnCount() const override { return static_cast<int>(m_turnEnds.size()); }
    int turnNumber(int turn) const override { return turn + 1; }
    QString turnText(int turn) const override;
    QJsonObject webPicture(int turn) const override;
    QString pictureText(int turn) const override;
    std::optional<Score> scoreAfter(int turn, int seat) const override;
    int scoreScale() const override { return 1000; }
    int turnOfRow(int row) const override;
    int firstRowOfTurn(int turn) const override { return turn == 0 ? 0 : m_turnEnds[turn - 1]; }
    const std::vector<Column>& columns() const override { return m_columns; }
    int rowCount() const override { return static_cast<int>(m_lines.size()); }
    Cell cell(int row, int column) const override;

private:
    /// The latest up to that turn that is not hidden, and that `suits`; null if there is none.
    const Frame* latestFrame(int turn, bool (*suits)(const QCborMap&)) const;
    const Frame* frameOfTurn(int turn) const;

    Keyword m_speaker;
    std::vector<ProtocolLine> m_lines;
    /// The row after each turn.
    std::vector<int> m_turnEnds;
    std::vector<Frame> m_frames;
    bool m_lacksFrames = false;
    bool m_hasScores = false;
    std::vector<Column> m_columns;
};

/// The last lines of an exchange as the log has them, each of limited length.
QStringList lastLinesOf(std::vector<ProtocolLine> exchange, const QStringList& names, const Keyword& speaker,
                        int count);

} // namespace ringside
