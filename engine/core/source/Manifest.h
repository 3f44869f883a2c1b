#pragma once

#include "core/BotSource.h"
#include "core/Finding.h"

namespace ringside {

inline constexpr auto manifestName = "bot.json";

/// A bot's bot.json, which overrides what Ringside would work out.
struct Manifest {
    /// Empty if `files` hold none. Throws Error, naming the cause, for one that cannot be used.
    explicit Manifest(const BotFiles& files);

    QString name;
    QString author;
    Interface interface = Interface::None;
    QStringList build;
    QStringList run;
    /// Names the keys that are ignored, if there are any.
    std::vector<Finding> findings;
};

} // namespace ringside
