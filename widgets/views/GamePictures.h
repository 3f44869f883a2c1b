#pragma once

#include <QStringList>

#include <chrono>

class QWidget;

namespace ringside {

class Document;

class Game;

/// The picture of the turn that the document's replay is at.
QWidget* gamePicture(Document& document);
/// Whether the picture is too large for the dock below.
bool needsOwnTab(const Game& game);
/// The picture's share of the width, in a tab of its own.
double pictureShare(const Game& game);

/// A name for icon(), for a compiled or shipped game.
QString gameIcon(const QString& name);
/// The action that plays one turn.
QString turnStepText(const Game& game);
/// How long a replay at its usual speed shows one turn.
std::chrono::milliseconds usualTurnDuration(const Game& game);

template <typename Picture>
QWidget* createPicture(Document& document) {
    return new Picture(document);
}

} // namespace ringside
