#pragma once

#include "core/Fault.h"
#include "games/Game.h"

namespace ringside {

/// The move that a program's answer names, in any encoding, case and spacing. Throws Fault for anything else.
Move moveFromAnswer(const QByteArray& answer, const Game& game, const Question& question);

/// The text of an answer, without its outer spaces.
QString answerText(const QByteArray& answer);
/// Short, on one line, and safe to show.
QString shownAnswer(const QByteArray& answer);

/// For a called bot whose answer is "too-deep", "too-large" or anything else that cannot be decoded.
Fault badAnswerFault(const QString& problem);

} // namespace ringside
