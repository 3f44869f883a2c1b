#pragma once

#include "views/GamePictures.h"

#include <QStringList>

namespace ringside {

class Format;
class Tournament;

/// What the window shows for a format.
struct FormatPicture {
    QString title;
    /// Null if the match itself is the picture.
    QWidget* (*create)(Document&) = nullptr;
    /// The same without its controls.
    QWidget* (*createBare)(Document&) = nullptr;
    /// The action that plays to the end of a round. Empty if a step is one turn of the match.
    QString stepText;
    /// The columns of the standings that say little in this format.
    QStringList minorColumns;
};

FormatPicture formatPicture(const Format& format);

/// The format's picture, or else the game's, with no controls.
QWidget* pictureForAudience(Document& document);

/// Whether a match is shown in a tab of its own, rather than in the dock below.
bool showsMatchOnStage(const Tournament& tournament);

} // namespace ringside
