#pragma once

#include "export/Export.h"

namespace ringside {

/// Opens the tournament file at `path`, with the options' rubric and aliases, for use on this thread.
ExportSource openForExport(const QString& path, const ExportOptions& options = {});

/// Throws Error if writing there would replace a tournament.
void requireNoTournament(const QString& outputPath);
/// The file changes only if all goes well, and never if it is a tournament.
void writeWholeFile(const QString& outputPath, const QByteArray& content);

/// Into a folder that is made if need be. No path leads out of it.
void writeBotFiles(const QString& folder, const BotFiles& files);

/// Throws Error unless it is new or empty, since files of an earlier export would pass for this one's.
void requireEmptyFolder(const QString& folder);
/// The same for each page, in a folder that is made if need be. It throws Cancelled after a stop.
PageSink pagesInto(const QString& folder, const std::stop_token& stop);

} // namespace ringside
