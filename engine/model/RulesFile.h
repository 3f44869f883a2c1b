#pragma once

#include "model/Rules.h"

namespace ringside {

/// A tournament's rules without its seed, for entrants to practise under.
struct RulesFile {
    /// `path` may be a preset's name instead. Throws Error, naming the cause, for a file that is not one.
    static RulesFile read(const QString& path);
    static QByteArray textOf(const Rules& rules);
    QByteArray text() const;

    /// A name, or the full path of a Python game.
    QString game;
    QString format;
    SettingValues values;
    /// Of what the file holds that is ignored.
    QStringList warnings;
};

} // namespace ringside
