#include "actions/ExportGradebook.h"

#include "actions/ExportFiles.h"
#include "core/Text.h"
#include "course/Gradebook.h"

#include <QFileInfo>

namespace ringside {

QString exportGradebook(const QString& path, const QString& theirs, const QString& column,
                        const QString& outputPath, const ExportOptions& options) {
    if (QFileInfo::exists(theirs) && QFileInfo(theirs) == QFileInfo(outputPath))
        throw Error(Text::tr(
            "Ringside does not overwrite your original gradebook. Choose another name for the copy."));
    const Tournament tournament = openForExport(path, {.rubric = options.rubric}).tournament;
    requireSoundSetUp(tournament);
    const Gradebook::Filled filled = Gradebook::read(theirs, tournament).fill(column);
    writeWholeFile(outputPath, filled.bytes);
    return filled.report;
}

} // namespace ringside
