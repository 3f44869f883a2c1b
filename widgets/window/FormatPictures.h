#pragma once

#include "views/GamePictures.h"

#include <QStringList>

namespace ringside {

class Format;
class Tournament;
struct Rules;

/// What the window shows for a format.
struct FormatPicture {
    QString title;
    /// Null if the match itself is the picture.
    QWidget* (*create)(Document&, int stage) = nullptr;
    /// The same without its controls.
    QWidget* (*createBare)(Document&, int stage) = nullptr;
    /// The action that plays to the end of a round. Empty if a step is one turn of the match.
    QString stepText;
    /// The columns of the standings that say little in this format.
    QStringList minorColumns;
};

/// That of one stage, from 0. If there are several, its title says which.
FormatPicture formatPicture(const Format& format, int stage = 0);
/// The columns of the standings that say little under these rules.
QStringList minorStandingColumns(const Rules& rules);
/// That of the latest result.
int latestStage(const Tournament& tournament);

/// The format's picture, or else the game's, with no controls.
QWidget* pictureForAudience(Document& document, int stage);

/// Whether a match is shown in a tab of its own, rather than in the dock below.
bool showsMatchOnStage(const Tournament& tournament);

} // namespace ringside
