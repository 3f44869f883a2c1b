#include "actions/ExportTable.h"

#include "actions/ExportFiles.h"
#include "core/Text.h"
#include "export/Workbook.h"
#include "model/RulesFile.h"
#include "platform/OutputFile.h"

namespace ringside {
namespace {

void sendTable(const QString& path, const QString& table, const ByteSink& write, const ExportOptions& options,
               const std::stop_token& stop) {
    if (table == rulesKey) {
        write(RulesFile::textOf(openForExport(path).tournament.rules()));
        return;
    }
    requireTable(table);
    writeTable(openForExport(path, options), table, write, options, stop);
}

} // namespace

void exportTable(const QString& path, const QString& table, QIODevice& device, const ExportOptions& options,
                 const std::stop_token& stop) {
    const auto write = [&](const QByteArray& bytes) {
        if (device.write(bytes) != bytes.size())
            throw Error(Text::tr("The table could not be written: %1.").arg(device.errorString()));
    };
    sendTable(path, table, write, options, stop);
}

void exportTable(const QString& path, const QString& table, const QString& outputPath,
                 const ExportOptions& options, const std::stop_token& stop) {
    requireNoTournament(outputPath);
    ExportOptions chosen = options;
    chosen.isWorkbook = Workbook::isWanted(outputPath);
    if (chosen.isWorkbook && (table == rulesKey || options.isJson))
        throw UsageError(
            Text::tr("JSON cannot be saved as %1. Choose a name that ends with .json.").arg(outputPath));
    OutputFile output(outputPath);
    if (table != rulesKey && !options.isJson && !chosen.isWorkbook)
        output.write("\xEF\xBB\xBF");
    sendTable(path, table, [&](const QByteArray& bytes) { output.write(bytes); }, chosen, stop);
    output.commit();
}

} // namespace ringside
