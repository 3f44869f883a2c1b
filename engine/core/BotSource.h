#pragma once

#include "core/Keywords.h"
#include "core/Message.h"

#include <QByteArray>
#include <QStringList>

#include <chrono>
#include <vector>

namespace ringside {

struct BotFile {
    QString path; ///< Relative to the bot's folder.
    QByteArray content;
    bool isExecutable = false;

    /// Copies share their bytes, which then need no comparing.
    bool operator==(const BotFile& other) const {
        return path == other.path && isExecutable == other.isExecutable &&
               (content.isSharedWith(other.content) || content == other.content);
    }
};

using BotFiles = std::vector<BotFile>;

inline constexpr auto humanName = "human";

/// A bot as it was handed in. It holds its files, so it depends on nothing on disk.
struct BotSource {
    Interface interface = Interface::None;
    QString language;
    QString entry; ///< The main file, or a built-in's name.
    BotFiles files;
    /// A voter's three bots.
    std::vector<BotSource> members;
    /// What a member is called.
    QString memberName;
    /// Why something that was handed in with it could not be taken: a line for each.
    Message leftOut;
    /// Which of the file's functions plays, if one was picked.
    QString function;

    /// The file named by `entry`, or null.
    const BotFile* entryFile() const;
    /// SHA-256, in hexadecimal: of the file if there is one, and otherwise of the list that sha256sum prints.
    QString hash() const;

    bool isWholeProgram() const { return interface == Interface::Line || interface == Interface::File; }
    /// Whether it is the human, or a voter that holds one.
    bool isPlayedByPerson() const;
    /// Whether it plays the same code, whatever has been found out about either.
    bool isSameBotAs(const BotSource& other) const;

    bool operator==(const BotSource&) const = default;
};

/// Built files, and the command that runs them.
struct Program {
    BotFiles files;
    QStringList command;
    /// What starting its runtime may take, each time, beyond the time for a move.
    std::chrono::milliseconds startUp{};
    /// Whether it can wait with its runtime loaded, and fork a fresh process for each match.
    bool forks = false;
    /// Set if others of its kind can.
    Message whyNotForked;
};

} // namespace ringside
