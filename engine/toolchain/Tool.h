#pragma once

#include "core/BotSource.h"

namespace ringside {

/// A compiler or a runtime, and how to see that it works. In a command, an empty first word stands for the
/// program itself.
struct Tool {
    QStringList names;
    /// The Debian package that provides it, unless that is called as the program is.
    QString package;
    /// What starting it may take, each time, without charge: several times what it takes on a small machine.
    std::chrono::milliseconds startUp{300};
    /// If there is one, this builds `source` into the folder "out", where `run` then starts.
    QStringList build;
    BotFile source;
    /// Empty if it is only asked to start.
    QStringList run;
    /// What `run` prints, among other things.
    QString expected = "42";
};

} // namespace ringside
