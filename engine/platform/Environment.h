#pragma once

#include <QStringList>

namespace ringside {

// The virtual and conda environments and JDKs whose programs every sandbox sees. They belong to the machine,
// so they are set for the whole process, and never by a file. Any thread may ask.

/// Their programs come first in the search path, in this order. "/usr" stands for the system's own. Throws
/// UsageError for any other kind of folder, and then changes nothing.
void useEnvironments(const QStringList& folders);
QStringList environmentFolders();

/// Their folders of programs and libraries, and those of the Python that a virtual environment was made from.
QStringList environmentParts();
/// Throws Error if a sandbox cannot reach one of those.
void requireReachableEnvironments();

/// What they hold, such as "numpy 1.26.4", in order. Nothing is run to find out.
QStringList environmentVersions();

/// Those that the user's shell has activated.
QStringList activeEnvironments();

} // namespace ringside
