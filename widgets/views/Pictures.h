#pragma once

#include <QStringList>

#include <chrono>

class QWidget;

namespace ringside {

class Document;
class Format;
class Game;
class Replay;

/// The picture of one turn of `game`.
QWidget* gamePicture(const Game& game, Replay& replay);
/// A name for icon().
QString gameIcon(const Game& game);
/// How long a replay at its usual speed shows one turn.
std::chrono::milliseconds usualTurnDuration(const Game& game);

/// What the window shows for a format.
struct FormatPicture {
    QString title;
    QWidget* (*create)(Document&) = nullptr;
    /// The action that plays to the end of a round.
    QString stepText;
    /// The columns of the standings that say little in this format.
    QStringList minorColumns;
};

FormatPicture formatPicture(const Format& format);

} // namespace ringside
