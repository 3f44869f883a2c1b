#include "course/StudentTable.h"

#include "core/Error.h"
#include "core/Text.h"
#include "course/Headings.h"

namespace ringside {
namespace {

Error openQuoteError(const QString& name, int line) {
    return Error(
        Text::tr("%1 has a quote on line %2 that is never closed.").arg(name, QString::number(line)));
}

} // namespace

std::vector<StudentTable> StudentTable::readingsOf(const QByteArray& bytes, const QString& name) {
    constexpr std::size_t maxRowsAboveHeader = 50;
    std::vector<StudentTable> readings;
    int openQuoteLine = 0;
    for (const QChar separator : CsvSheet::separators) {
        const auto sheet = std::make_shared<const CsvSheet>(bytes, name, separator);
        openQuoteLine = separator == u',' ? sheet->openQuoteLine() : openQuoteLine;
        bool isAfterIdentifiers = false;
        for (std::size_t header = 0; header < std::min(sheet->rows().size(), maxRowsAboveHeader); ++header) {
            const StudentTable table(sheet, header, name);
            // Moodle's headings are in the teacher's language, and its worksheet is known by its first cells.
            const bool isWorksheet = !isAfterIdentifiers && !table.rows().empty() &&
                                     !participantNumber(table.rows()[0].cells[0]).isEmpty();
            isAfterIdentifiers |= isWorksheet;
            if (table.headings().size() - table.headings().count(QString()) > 1 &&
                (isWorksheet || table.column(mayIdentifyStudents) >= 0))
                readings.push_back(table);
        }
    }
    if (readings.empty() && openQuoteLine != 0)
        throw openQuoteError(name, openQuoteLine);
    return readings;
}

StudentTable::StudentTable(std::shared_ptr<const CsvSheet> sheet, std::size_t header, QString name)
    : m_sheet(std::move(sheet)),
      m_header(header),
      m_name(std::move(name)),
      m_first(column(isFirstNameHeading)),
      m_last(column(isLastNameHeading)),
      m_full(column(isFullNameHeading)) {
    // Beside a first name, "Name" or "Nom" is the last.
    if (m_first >= 0 && m_last < 0)
        m_last = m_full;
}

int StudentTable::column(const std::function<bool(const QString&)>& isWanted) const {
    const auto found = std::ranges::find_if(headings(), isWanted);
    return found == headings().end() ? -1 : static_cast<int>(found - headings().begin());
}

int StudentTable::participantColumn() const {
    for (int column = 0; column < headings().size(); ++column) {
        // An id number such as "s0013" has the same form, without a whole word.
        const auto isParticipant = [column](const Row& row) {
            const QString cell = row.cells.value(column);
            const QString number = participantNumber(cell);
            return !number.isEmpty() &&
                   (cell.size() - number.size() > 5 || cell.contains(u' ') || cell[0] > u'\x7f') &&
                   !cell.chopped(number.size()).endsWith(u'0');
        };
        if (!isGroupHeading(headings()[column]) &&
            std::ranges::count_if(rows(), isParticipant) * 2 > std::ssize(rows()))
            return column;
    }
    return -1;
}

QStringList StudentTable::namesIn(const Row& row) const {
    QStringList names;
    if (m_first >= 0 && m_last >= 0)
        names << row.cells.value(m_first) + u' ' + row.cells.value(m_last)
              << row.cells.value(m_last) + u' ' + row.cells.value(m_first);
    if (const QString full = row.cells.value(m_full); full.contains(u','))
        names << full.section(u',', 1) + u' ' + full.section(u',', 0, 0) << full;
    else
        names << full << full.section(u' ', -1) + u' ' + full.section(u' ', 0, -2);
    for (QString& name : names)
        name = name.simplified();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QString StudentTable::nameHeadings() const {
    return m_first >= 0 && m_last >= 0 ? headings()[m_first] + " + " + headings()[m_last]
                                       : headings().value(m_full);
}

void StudentTable::requireSound(const Row* row) const {
    if (m_sheet->openQuoteLine() != 0)
        throw openQuoteError(m_name, m_sheet->openQuoteLine());
    if (row && !row->cells.mid(headings().size()).join(QString()).isEmpty())
        throw Error(Text::tr("Line %1 of %2 has more cells than the header. Put quotes around any cell that "
                             "contains the separator.")
                        .arg(QString::number(row->line), m_name));
}

} // namespace ringside
