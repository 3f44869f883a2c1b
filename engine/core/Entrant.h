#pragma once

#include "core/Terms.h"

#include <QByteArray>
#include <QStringList>

#include <vector>

namespace ringside {

struct BotFile {
    QString path; ///< Relative to the bot's folder.
    QByteArray content;
    bool isExecutable = false;

    bool operator==(const BotFile&) const = default;
};

using BotFiles = std::vector<BotFile>;

/// A bot as it was handed in. It holds its files, so it depends on nothing on disk.
struct BotSource {
    QString interface; ///< How it is called ("lab", "builtin"); empty if it was not recognised.
    QString language;
    QString entry; ///< The main file, or a built-in's name.
    BotFiles files;
    /// A voter's three bots.
    std::vector<BotSource> members;
    /// What a member is called.
    QString memberName;

    /// The file named by `entry`, or null.
    const BotFile* entryFile() const;

    bool operator==(const BotSource&) const = default;
};

/// Something that the check on entry found.
struct Finding {
    QString code;
    Status status = Status::Rejected;
    QString detail;
    QString file;
    int line = 0; ///< From 1; 0 if it has none.
    /// The input.txt that it failed on, if any.
    QString position;

    bool operator==(const Finding&) const = default;
};

struct Entrant {
    QString name;
    QString origin; ///< The name of the file or folder that it came from.
    BotSource source;
    bool isChecked = false;
    bool isBuilt = false;
    std::vector<Finding> findings;
    /// Entered after the start: seated in a match while it ran, or added to a ladder.
    bool isLatecomer = false;
    QString author;

    Status status() const;
    /// The input.txt that its trial failed on, if any.
    QString failedPosition() const;

    bool operator==(const Entrant&) const = default;
};

/// Tells namesakes apart: the second "kim" becomes "kim (2)".
QStringList distinctNames(QStringList names);

} // namespace ringside
