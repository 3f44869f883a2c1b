#pragma once

#include "core/Report.h"

namespace ringside {

struct CsvStyle {
    QChar separator = u',';
    QChar decimalPoint = u'.';

    /// What spreadsheets expect where the decimal point is a comma.
    static CsvStyle continental() { return {u';', u','}; }
};

/// One line of RFC 4180 each, with its CRLF. Text that a spreadsheet would run gets a leading apostrophe.
QString csvHeader(const Report& report, const CsvStyle& style = {});
QString csvRow(const Report& report, int row, const CsvStyle& style = {});
QString csvLine(const std::vector<Cell>& cells, const CsvStyle& style = {});

/// The header and every row.
QString csvText(const Report& report, const CsvStyle& style = {});

} // namespace ringside
