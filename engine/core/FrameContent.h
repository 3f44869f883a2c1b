#pragma once

#include "core/Match.h"

#include <QJsonObject>

namespace ringside {

constexpr qsizetype maxFrameBytes = qsizetype{256} * 1024;
constexpr int maxGridSide = 100;

/// Empty, a seat's piece, or text.
struct GridCell {
    std::optional<int> seat;
    QString text;

    bool operator==(const GridCell&) const = default;
};

/// What a Frame shows: at most one picture, a caption and the scores so far.
struct FrameContent {
    /// Takes what it can of any map, since that may come from a file.
    static FrameContent of(const QCborMap& content);
    static bool hasPicture(const QCborMap& content);

    /// For a terminal. Pieces are letters, and SVG is left out.
    QString asText() const;

    /// Its rows, from the top, are equally long.
    std::vector<std::vector<GridCell>> grid;
    QString text;
    /// As the game gave it. See safeSvg().
    QString svg;
    QString caption;
    std::vector<double> scores;
};

/// Whether a referee's `shown` has only the keys of a frame, each with a value of its kind.
bool isValidFrame(const QJsonObject& shown, int seats);
Frame frameOf(QJsonObject shown);

/// The same frame without anything that could be a name, or a bot's own words.
Frame withoutWords(Frame frame);

} // namespace ringside
