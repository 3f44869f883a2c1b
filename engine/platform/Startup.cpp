#include "platform/Startup.h"

#include "core/Resource.h"
#include "core/Text.h"
#include "platform/SupervisorProtocol.h"

#include <QDir>

namespace ringside {

QString runtimePath(const QString& name) {
    return supervisor::runtimeFolder + (u'/' + name);
}

Program withStartupFiles(Program program) {
    for (const QString name : {"start.sh", "sitecustomize.py", "seed.cjs"})
        program.files.push_back({runtimePath(name), readResource("runtime/" + name)});
    program.command = QStringList{"/bin/sh", runtimePath("start.sh")} + program.command;
    return program;
}

Program withPythonRuntime(BotFiles files, const QString& script, const QString& argument) {
    static const BotFiles runtime = [] {
        BotFiles all;
        for (const QString& name : QDir(":/python").entryList())
            all.push_back({runtimePath(name), readResource("python/" + name)});
        return all;
    }();
    // Only a new sandbox gives the same process ID each time.
    const bool forks = std::ranges::none_of(files, [](const BotFile& file) {
        return file.path.endsWith(".py") && file.content.contains("getpid");
    });
    // First, since their folder stays between matches, and must be listed in the same place.
    files.insert(files.begin(), runtime.begin(), runtime.end());
    return withStartupFiles({.files = std::move(files),
                             .command = {"python3", "-B", runtimePath(script), argument},
                             .forks = forks,
                             .whyNotForked = forks ? Message() : Text::deferred("uses %1").arg("getpid")});
}

} // namespace ringside
