#include "course/CsvSheet.h"

#include "core/Encoding.h"
#include "core/Error.h"
#include "core/Text.h"
#include "course/WorkbookReader.h"

#include <QFile>
#include <QFileInfo>

namespace ringside {

namespace {

constexpr qint64 maxSheetBytes = qint64{256} << 20;
constexpr qint64 maxFilledBytes = qint64{32} << 20;
constexpr std::size_t maxFilledRows = 100'000;

bool isFiller(char16_t unit) {
    return unit == u' ' || unit == u'"' || CsvSheet::separators.contains(QChar(unit));
}

/// Excel saves all its million rows once a whole column has been formatted.
qsizetype startOfEmptyTail(const QByteArray& bytes) {
    const auto isEmpty = [](char byte) {
        return byte == '\0' || byte == '\r' || byte == '\n' || isFiller(byte);
    };
    // Room for the end of a quoted cell.
    constexpr qsizetype margin = 4096;
    qsizetype end = bytes.rend() - std::ranges::find_if_not(bytes.rbegin(), bytes.rend(), isEmpty) + margin;
    while (end < bytes.size() && bytes[end] != '\r' && bytes[end] != '\n')
        ++end;
    return std::min(end, bytes.size());
}

} // namespace

bool CsvSheet::isWorkbook(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.peek(4) == "PK\3\4";
}

QByteArray CsvSheet::readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    if (file.size() > maxSheetBytes)
        throw Error(Text::tr("%1 is larger than the limit of %2 MiB.")
                        .arg(path, QString::number(maxSheetBytes >> 20)));
    if (isWorkbook(path))
        return workbookAsCsv(path);
    return file.read(file.size() > 0 ? file.size() : maxFilledBytes + 1);
}

CsvSheet::CsvSheet(const QByteArray& bytes, const QString& name, QChar separator)
    : m_encoding(losslessEncodingOf(bytes)),
      m_bytes(bytes),
      m_tail(startOfEmptyTail(bytes)),
      m_separator(separator) {
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw Error(Text::tr("%1 is an archive, or an Excel workbook of an old or protected kind. Give the "
                             "gradebook itself, as .xlsx or CSV.")
                        .arg(name));
    if (m_tail > maxFilledBytes)
        throw Error(Text::tr("%1 is larger than the limit of %2 MiB.")
                        .arg(name, QString::number(maxFilledBytes >> 20)));
    const int unitSize = m_encoding == QStringConverter::Latin1 ? 1 : 2;
    m_tail -= m_tail % unitSize;
    m_units = QStringDecoder(m_encoding, QStringConverter::Flag::ConvertInitialBom)
                  .decode(QByteArrayView(bytes).first(m_tail));
    if (m_units.contains(QChar::Null) || bytes.size() % unitSize != 0)
        throw Error(Text::tr("%1 is not a text file in UTF-8, UTF-16 or a Windows code page.").arg(name));
    readRows(name);
}

/// -1 unless the row that begins there has nothing in it.
qsizetype CsvSheet::endOfEmptyRow(qsizetype start) const {
    qsizetype end = start;
    while (end < m_units.size() && isFiller(m_units[end].unicode()))
        ++end;
    const bool isWhole = end == m_units.size() || m_units[end] == u'\r' || m_units[end] == u'\n';
    return isWhole && QStringView(m_units).sliced(start, end - start).count(u'"') % 2 == 0 ? end : -1;
}

void CsvSheet::readRows(const QString& name) {
    qsizetype position = m_units.startsWith(QChar::ByteOrderMark) ? 1 : 0;
    position += m_units.startsWith(QLatin1String("\xEF\xBB\xBF")) ? 3 : 0;
    for (int line = 1; position < m_units.size(); ++line) {
        if (const qsizetype end = endOfEmptyRow(position); end >= 0) {
            position = end + (QStringView(m_units).sliced(end).startsWith(u"\r\n") ? 2 : 1);
            continue;
        }
        if (m_rows.size() == maxFilledRows)
            throw Error(Text::tr("%1 exceeds the limit of %2 non-empty rows.")
                            .arg(name, QString::number(maxFilledRows)));
        Row& row = m_rows.emplace_back(Row{line});
        for (bool goesOn = true; goesOn;) {
            const qsizetype end = endOfCell(position, line);
            row.spans.emplace_back(position, end);
            row.cells << (position == end ? QString() : cellText(position, end));
            line += static_cast<int>(QStringView(m_units).sliced(position, end - position).count(u'\n'));
            goesOn = end < m_units.size() && m_units[end] == m_separator;
            position = end + (QStringView(m_units).sliced(end).startsWith(u"\r\n") ? 2 : 1);
        }
    }
}

qsizetype CsvSheet::endOfCell(qsizetype start, int line) {
    qsizetype position = start;
    while (position < m_units.size() && m_units[position] == u' ')
        ++position;
    // A doubled quote closes the cell and opens it again.
    while (position < m_units.size() && m_units[position] == u'"') {
        position = m_units.indexOf(u'"', position + 1) + 1;
        if (position == 0) {
            m_openQuoteLine = line;
            return m_units.size();
        }
    }
    while (position < m_units.size() && m_units[position] != m_separator && m_units[position] != u'\n' &&
           m_units[position] != u'\r')
        ++position;
    return position;
}

QString CsvSheet::cellText(qsizetype start, qsizetype end) const {
    QString text = m_units.sliced(start, end - start);
    text = (m_encoding == QStringConverter::Latin1 ? decodeText(text.toLatin1()) : text).trimmed();
    // Excel's way to keep leading zeros.
    if (text.startsWith("=\""))
        text.remove(0, 1);
    if (text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"'))
        text = text.sliced(1, text.size() - 2).replace("\"\"", "\"");
    return text.simplified().normalized(QString::NormalizationForm_C);
}

void CsvSheet::replace(const Row& row, int column, const QString& text) {
    const qsizetype missing = column + 1 - std::ssize(row.spans);
    const auto span =
        missing > 0 ? std::pair(row.spans.back().second, row.spans.back().second) : row.spans[column];
    const bool isQuoted =
        text.contains(m_separator) || (span.first < span.second && m_units[span.first] == u'"');
    m_replacements[span] =
        QString(std::max<qsizetype>(missing, 0), m_separator) + (isQuoted ? u'"' + text + u'"' : text);
}

QByteArray CsvSheet::bytes() const {
    QString units;
    qsizetype copied = 0;
    for (const auto& [span, text] : m_replacements) {
        units += m_units.sliced(copied, span.first - copied) + text;
        copied = span.second;
    }
    units += m_units.sliced(copied);
    QByteArray bytes = QStringEncoder(m_encoding).encode(units);
    return bytes.append(QByteArrayView(m_bytes).sliced(m_tail));
}

} // namespace ringside
