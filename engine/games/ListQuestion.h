#pragma once

#include "games/Question.h"

#include <QStringList>

#include <numeric>
#include <vector>

namespace ringside {

/// A choice among the moves that a game's own program has listed. Each move is a position in that list.
class ListQuestion : public Question {
public:
    static constexpr qsizetype maxMoves = 65'536;

    ListQuestion(int asked, QStringList labels, QString situation, const QCborMap& picture)
        : m_labels(std::move(labels)),
          m_moves(m_labels.size()),
          m_situation(std::move(situation)),
          m_picture(picture) {
        seat = asked;
        std::iota(m_moves.begin(), m_moves.end(), Move{0});
    }

    std::span<const Move> choices() const override { return m_moves; }
    QString inWords() const override { return m_situation; }
    QString asLine() const override { return m_labels.join(u' '); }
    QString labelOf(Move move) const override { return m_labels.value(move); }
    QCborMap picture() const override { return m_picture; }

private:
    QStringList m_labels;
    std::vector<Move> m_moves;
    QString m_situation;
    QCborMap m_picture;
};

} // namespace ringside
