#include "actions/ExportGradebook.h"

#include "actions/ExportFiles.h"
#include "core/Text.h"
#include "course/Gradebook.h"
#include "export/Workbook.h"

#include <QFileInfo>

namespace ringside {

namespace {

/// An id with a leading zero, or too many digits, stays text.
QByteArray workbookOfRows(const std::vector<CsvSheet::Row>& rows) {
    Workbook workbook(false);
    for (const CsvSheet::Row& row : rows) {
        std::vector<Cell> cells;
        for (const QString& text : row.cells) {
            const Figure number{text.toDouble()};
            cells.push_back(text.size() < 15 && plainText(number) == text ? Cell(number) : Cell(text));
        }
        workbook.addRow(cells);
    }
    return workbook.finish();
}

} // namespace

QString exportGradebook(const QString& path, const QString& theirs, const QString& column,
                        const QString& outputPath, const ExportOptions& options) {
    if (QFileInfo::exists(theirs) && QFileInfo(theirs) == QFileInfo(outputPath))
        throw Error(Text::tr(
            "Ringside does not overwrite your original gradebook. Choose another name for the copy."));
    const Tournament tournament = openForExport(path, {.rubric = options.rubric}).tournament;
    requireSoundSetUp(tournament);
    const Gradebook::Filled filled = Gradebook::read(theirs, tournament).fill(column);
    writeWholeFile(outputPath, Workbook::isWanted(outputPath)
                                   ? workbookOfRows(CsvSheet(filled.bytes, theirs, filled.separator).rows())
                                   : filled.bytes);
    return filled.report +
           (CsvSheet::isWorkbook(theirs)
                ? u'\n' + Text::tr(
                              "The copy has only the values of the workbook's first "
                              "sheet, as they were shown, without formulas or formatting. Dates become text.")
                : QString());
}

} // namespace ringside
