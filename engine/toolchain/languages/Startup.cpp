#include "toolchain/languages/Startup.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QFile>

namespace ringside {

Program withStartupFiles(Program program) {
    for (const QString name : {"start.sh", "sitecustomize.py", "seed.cjs"}) {
        QFile file(":/runtime/" + name);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Text::tr("A part of Ringside is missing: %1. Build or install it again.").arg(name));
        program.files.push_back({startupFolder + name, file.readAll()});
    }
    program.command = QStringList{"/bin/sh", startupFolder + QString("start.sh")} + program.command;
    return program;
}

} // namespace ringside
