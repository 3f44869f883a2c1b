#include "export/Csv.h"

#include <QStringList>

#include <algorithm>

namespace ringside {
namespace {

bool looksLikeFormula(const QString& text) {
    const QStringView start = QStringView(text).trimmed().left(1);
    return text.startsWith(u'\t') || text.startsWith(u'\r') ||
           (!start.isEmpty() && QStringView(u"=+-@").contains(start));
}

QString csvField(const Cell& cell, const CsvStyle& style) {
    QString text = plainText(cell);
    if (std::holds_alternative<Total>(cell))
        return text;
    if (std::holds_alternative<double>(cell) || std::holds_alternative<Figure>(cell))
        return text.replace(u'.', style.decimalPoint);
    if (looksLikeFormula(text))
        text.prepend(u'\'');
    // Every usual separator is quoted, so that a spreadsheet that guesses another cannot split a name.
    const auto needsQuotes = [](QChar character) { return QStringView(u",;\t\"\r\n").contains(character); };
    return std::ranges::any_of(text, needsQuotes) ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
}

} // namespace

QString csvLine(const std::vector<Cell>& cells, const CsvStyle& style) {
    QStringList fields;
    for (const Cell& cell : cells)
        fields << csvField(cell, style);
    return fields.join(style.separator) + "\r\n";
}

QString csvHeader(const Report& report, const CsvStyle& style) {
    std::vector<Cell> keys;
    for (const Column& column : report.columns())
        keys.emplace_back(column.key);
    return csvLine(keys, style);
}

QString csvRow(const Report& report, int row, const CsvStyle& style) {
    std::vector<Cell> cells(report.columns().size());
    for (int column = 0; Cell & cell : cells)
        cell = report.cell(row, column++);
    return csvLine(cells, style);
}

QString csvText(const Report& report, const CsvStyle& style) {
    QString text = csvHeader(report, style);
    for (int row = 0; row < report.rowCount(); ++row)
        text += csvRow(report, row, style);
    return text;
}

} // namespace ringside
