#include "toolchain/languages/Startup.h"

#include "core/Resource.h"

namespace ringside {

Program withStartupFiles(Program program) {
    for (const QString name : {"start.sh", "sitecustomize.py", "seed.cjs"})
        program.files.push_back({startupFolder + name, readResource("runtime/" + name)});
    program.command = QStringList{"/bin/sh", startupFolder + QString("start.sh")} + program.command;
    return program;
}

} // namespace ringside
