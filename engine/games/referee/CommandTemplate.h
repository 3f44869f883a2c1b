#pragma once

#include "core/Settings.h"

namespace ringside::referee {

constexpr int maxSeats = 8;

/// The arguments of a referee's command. Throws UsageError for an open quote or an unknown {name}.
QStringList wordsOfTemplate(const QString& text);

/// Why the settings give no command that can be run; empty if they do.
QString templateProblem(const Settings& settings);

/// Why the command's %NAME%, in psyleague's style, cannot be filled in; empty if it has none. It is no part
/// of templateProblem(), since a stored tournament may have one.
QString percentPlaceholderProblem(const QString& command);

inline bool usesRelay(const Settings& settings) {
    return settings.text("referee-protocol") == u"relay";
}

/// Whether the command is told how to reach any bot.
bool namesPlayers(const QStringList& words);

struct Placeholders {
    QString seed;
    QStringList players;
    QString log;
};

/// A lone {players} becomes an argument for each. Nothing else changes the number of arguments.
QStringList filledIn(const QStringList& words, const Placeholders& placeholders);

} // namespace ringside::referee
