#include "export/Workbook.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QFile>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace ringside {

struct Workbook::Parts {
    QTemporaryDir folder;
    lxw_workbook* book = nullptr;
    lxw_worksheet* sheet = nullptr;
    lxw_format* bold = nullptr;
    lxw_row_t row = 0;

    QString path() const { return folder.filePath("table.xlsx"); }
};

namespace {

void requireWritten(lxw_error error) {
    if (error != LXW_NO_ERROR)
        throw Error(Text::tr("The table could not be written: %1.").arg(lxw_strerror(error)));
}

/// Nothing for text, and for a whole number of more than the 15 digits that Excel keeps.
std::optional<double> workbookNumber(const Cell& cell) {
    constexpr Total limit = 1'000'000'000'000'000;
    const auto* whole = std::get_if<Total>(&cell);
    const bool isNumber = whole
                              ? -limit < *whole && *whole < limit
                              : std::holds_alternative<double>(cell) || std::holds_alternative<Figure>(cell);
    const double value = plainText(cell).toDouble();
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

Workbook::Workbook(bool hasHeader) : m_parts(std::make_unique<Parts>()) {
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    if (m_parts->folder.isValid())
        m_parts->book = workbook_new_opt(QFile::encodeName(m_parts->path()).constData(), &options);
    m_parts->sheet = m_parts->book ? workbook_add_worksheet(m_parts->book, nullptr) : nullptr;
    requireWritten(m_parts->sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    worksheet_set_column(m_parts->sheet, 0, 25, 16, nullptr);
    if (!hasHeader)
        return;
    m_parts->bold = workbook_add_format(m_parts->book);
    format_set_bold(m_parts->bold);
    worksheet_freeze_panes(m_parts->sheet, 1, 0);
}

// Only closing frees the sheet's temporary file.
Workbook::~Workbook() {
    if (m_parts->book)
        workbook_close(m_parts->book);
}

void Workbook::addRow(const std::vector<Cell>& cells) {
    constexpr qsizetype longestText = 32'767;
    if (m_parts->row == LXW_ROW_MAX)
        throw Error(
            Text::tr("A workbook can have at most %1 rows. Export this table as CSV.").arg(LXW_ROW_MAX));
    lxw_format* format = m_parts->row == 0 ? m_parts->bold : nullptr;
    for (lxw_col_t column = 0; const Cell& cell : cells) {
        QString text = plainText(cell).remove(QChar::Null);
        if (text.size() > longestText)
            text = text.left(longestText - 2) + "…";
        const std::optional<double> number = workbookNumber(cell);
        requireWritten(number ? worksheet_write_number(m_parts->sheet, m_parts->row, column, *number, format)
                              : worksheet_write_string(m_parts->sheet, m_parts->row, column,
                                                       text.toUtf8().constData(), format));
        ++column;
    }
    ++m_parts->row;
}

QByteArray Workbook::finish() {
    requireWritten(workbook_close(std::exchange(m_parts->book, nullptr)));
    QFile file(m_parts->path());
    requireWritten(file.open(QIODevice::ReadOnly) ? LXW_NO_ERROR : LXW_ERROR_READING_TMPFILE);
    return file.readAll();
}

} // namespace ringside
