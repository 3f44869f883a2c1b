#pragma once

#include "core/Error.h"
#include "core/Text.h"

#include <QFile>

namespace ringside {

/// A file of `resources`, which are built into the program.
inline QByteArray readResource(const QString& path) {
    QFile file(":/" + path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("A part of Ringside is missing: %1. Rebuild or reinstall Ringside.").arg(path));
    return file.readAll();
}

} // namespace ringside
