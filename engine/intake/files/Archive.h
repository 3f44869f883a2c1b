#pragma once

#include "intake/files/FileItem.h"

#include <stop_token>

namespace ringside {

struct ArchiveLimits {
    qint64 bytes;
    int entries;
};

/// For what the organiser gives, and for an archive that is found inside it.
constexpr ArchiveLimits downloadLimits{qint64{1} << 30, 200'000};
constexpr ArchiveLimits submissionLimits{qint64{128} << 20, 10'000};
constexpr int deepestArchive = 4;
constexpr int deepestFolder = 24;

/// Whether a folder of that name holds installed libraries, which count toward no limit.
bool isLibraryFolder(const QString& name);

/// By its name. A jar is a program, not an archive.
bool isArchive(const FileItem& item);
QString withoutArchiveSuffix(QString name);

/// Unpacks an archive in memory, as a folder named after it. A link, a path that leaves it and a file that is
/// too large become refused items. Throws Unreadable if it is damaged, encrypted or past `limits`.
FileItem unpack(const FileItem& archive, ArchiveLimits limits, const std::stop_token& stop);

} // namespace ringside
