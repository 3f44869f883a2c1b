#pragma once

#include "core/BotSource.h"
#include "games/Question.h"

namespace ringside {

/// What a Python game wants of a bot.
struct BotRequest {
    enum class Kind : std::uint8_t {
        // Of a module or a class.
        Load,
        Call,
        // Of a program.
        Start,
        Send,
        Receive,
        Run,
    };

    Kind kind = Kind::Call;
    int turn = 0; ///< From 0.
    /// For Load and Call, one for Python and one for Java. For Send, the text.
    QByteArrayList bodies;
    /// For Start.
    QStringList arguments;
    /// For Run: what is written before it, and what is read after it.
    BotFiles files;
    QString fileToRead;
    /// Set if the answer is to be one of some legal moves.
    const Question* question = nullptr;
};

/// The first byte of the reply to one, which says what the rest is.
namespace reply {

// From a module or a class.
constexpr char value = 'v';   ///< JSON: see resources/python/ringside_answers.py.
constexpr char routine = 'r'; ///< The name is that of a function or a class.
constexpr char missing = 'm';
// Those of its replies that are forfeits, and never reach the game.
constexpr char exception = 'e'; ///< Its summary.
constexpr char badAnswer = 'b'; ///< See badAnswerFault().
constexpr char outOfMemory = 'o';
// From Ringside.
constexpr char text = 't';
constexpr char choice = 'c'; ///< The position of a legal move.
constexpr char nothing = 'n';
constexpr char votes = 'V';   ///< Three replies, as message parts.
constexpr char forfeit = 'f'; ///< Its cause.

} // namespace reply

} // namespace ringside
