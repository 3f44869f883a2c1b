#include "core/Finding.h"

#include "core/Text.h"

namespace ringside {

Keyword Finding::keyword() const {
    static const QHash<QString, const char*> labels{
        {"build-failed", QT_TRANSLATE_NOOP("ringside::Text", "Does not compile")},
        {"no-bot-found", QT_TRANSLATE_NOOP("ringside::Text", "No bot found")},
        {notSubmittedCode, QT_TRANSLATE_NOOP("ringside::Text", "Nothing submitted")},
        {"unreadable", QT_TRANSLATE_NOOP("ringside::Text", "Files cannot be read")},
        {"left-out", QT_TRANSLATE_NOOP("ringside::Text", "Some files skipped")},
        {"windows-only", QT_TRANSLATE_NOOP("ringside::Text", "Runs only on Windows")},
        {"overrides", QT_TRANSLATE_NOOP("ringside::Text", "Redefines a shared function")},
        {"unknown-key", QT_TRANSLATE_NOOP("ringside::Text", "Unknown key in bot.json")},
        {"crash", QT_TRANSLATE_NOOP("ringside::Text", "Crash")},
        {"timeout", QT_TRANSLATE_NOOP("ringside::Text", "Timeout")},
        {"illegal", QT_TRANSLATE_NOOP("ringside::Text", "Illegal move")},
        {"memory", QT_TRANSLATE_NOOP("ringside::Text", "Out of memory")},
        {"output", QT_TRANSLATE_NOOP("ringside::Text", "Answer too long")},
        {"extra-output", QT_TRANSLATE_NOOP("ringside::Text", "Prints extra lines")},
        {"not-repeatable", QT_TRANSLATE_NOOP("ringside::Text", "Not reproducible")},
        {"purely-random", QT_TRANSLATE_NOOP("ringside::Text", "Plays purely at random")},
        {"duplicate", QT_TRANSLATE_NOOP("ringside::Text", "Same code as another bot")},
        {"late", QT_TRANSLATE_NOOP("ringside::Text", "Late")},
        {"late-attempt", QT_TRANSLATE_NOOP("ringside::Text", "Latest attempt was late")},
        {"marked-late", QT_TRANSLATE_NOOP("ringside::Text", "Marked late by Canvas")},
        {missingToolchainCode, QT_TRANSLATE_NOOP("ringside::Text", "Compiler or runtime missing")},
        {noAccessCode, QT_TRANSLATE_NOOP("ringside::Text", "No read permission")},
        {notReusableCode, QT_TRANSLATE_NOOP("ringside::Text", "Does not reset between matches")},
        {refereeFailedCode, QT_TRANSLATE_NOOP("ringside::Text", "Referee failed")},
        {refereeStartCode, QT_TRANSLATE_NOOP("ringside::Text", "Referee does not start")},
        {gameFailedCode, QT_TRANSLATE_NOOP("ringside::Text", "Game failed with this bot")},
        {gameBrokenCode, QT_TRANSLATE_NOOP("ringside::Text", "Game does not work")},
    };
    return {code, labels.contains(code) ? Text::tr(labels[code]) : code};
}

} // namespace ringside
