#pragma once

#include <QByteArray>

#include <cstdint>
#include <vector>

namespace ringside {

/// One answer to a game's question. Each game numbers its own moves.
using Move = std::uint16_t;

/// Something other than a move that changed the course of a match.
struct Incident {
    enum class Kind : std::uint8_t {
        Forfeit = 0, ///< The seat that was asked gave no move.
    };

    std::size_t movesBefore = 0;
    Kind kind = Kind::Forfeit;

    bool operator==(const Incident&) const = default;
};

/// All that is needed to replay a match. The game itself says whose each move was.
struct MoveLog {
    std::vector<Move> moves;
    std::vector<Incident> incidents;

    /// The stored form, described in docs/file-format.md.
    QByteArray encoded() const;
    /// Throws Error for bytes that encoded() cannot have written.
    static MoveLog decoded(const QByteArray& bytes);

    bool operator==(const MoveLog&) const = default;
};

} // namespace ringside
