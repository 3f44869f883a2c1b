#pragma once

#include "core/BotSource.h"

#include <functional>

namespace ringside {

/// How the files of a language make up a bot.
struct ProjectLayout {
    /// Files with the same one are built together, so that a second main would break the build. Empty where
    /// only what is imported counts.
    QString compilationGroup;
    /// The file that marks a project's top folder, such as "go.mod".
    QString projectFile;
    /// The folder, in that one, where its own tools put what they build.
    QString outputFolder;
    /// Release 1 did not build it, so a bot may come with an executable or a script. That plays if the source
    /// cannot.
    bool mayHaveFallback = false;
};

/// What a file shows by itself of being a bot.
struct FileKind {
    QString language;
    /// Set if a bot could start here.
    Interface interface = Interface::None;
    bool isCompiled = false;
    /// Whether it has the words of the game's protocol, such as "ready".
    bool speaksProtocol = false;
    /// False for a script that only defines things.
    bool runsByItself = true;
    /// Whether it is named like one of the lab's own four players.
    bool hasStockName = false;
    /// Whether the course's main is what starts it, so that it can be built together with others like it.
    bool needsCourseMain = false;
    /// The folders of its Java package, outermost first.
    QStringList package;
    ProjectLayout layout;
};

/// Tells the kinds of files for one game, to those who know no language and no interface.
struct BotRecogniser {
    /// It needs only the first few KiB.
    std::function<bool(const BotFile&)> isInKnownLanguage;
    /// The file has only its name, and `path` is where it was found.
    std::function<FileKind(const BotFile&, const QString& path)> kindOf;
};

} // namespace ringside
