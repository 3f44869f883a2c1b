#pragma once

#include <QStringList>

#include <chrono>

class QWidget;

namespace ringside {

class Document;
class Format;
class Game;
class Tournament;

/// The picture of the turn that the document's replay is at.
QWidget* gamePicture(Document& document);
/// Whether a match is shown in a tab of its own, rather than in the dock below.
bool showsMatchOnStage(const Tournament& tournament);
/// The picture's share of the width, in a tab of its own.
double pictureShare(const Game& game);
/// Whether a match's scores can be charted turn by turn.
bool hasRunningScores(const Game& game);

/// A name for icon().
QString gameIcon(const Game& game);
/// The action that plays one turn.
QString turnStepText(const Game& game);
/// How long a replay at its usual speed shows one turn.
std::chrono::milliseconds usualTurnDuration(const Game& game);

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

} // namespace ringside
