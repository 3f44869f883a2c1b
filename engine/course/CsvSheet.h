#pragma once

#include <QStringConverter>
#include <QStringList>

#include <map>
#include <vector>

namespace ringside {

/// A CSV file as a spreadsheet saved it. Its cells can be replaced with every other byte left as it was.
class CsvSheet {
public:
    struct Row {
        int line = 0;
        /// Decoded, without quotes or outer spaces.
        QStringList cells;
        /// Where each cell starts and ends in the file's text.
        std::vector<std::pair<qsizetype, qsizetype>> spans;
    };

    /// Throws Error, naming `name`, for a file that is not text.
    CsvSheet(const QByteArray& bytes, const QString& name, QChar separator);

    static bool isWorkbook(const QString& path);
    /// The bytes of a user's file, to be tried with each of `separators`; of a workbook, its first sheet.
    /// Throws Error.
    static QByteArray readFile(const QString& path);
    static constexpr QStringView separators = u",;\t|";

    /// Without the empty ones.
    const std::vector<Row>& rows() const { return m_rows; }
    QChar separator() const { return m_separator; }
    /// The line of a quote that is never closed; 0 if there is none.
    int openQuoteLine() const { return m_openQuoteLine; }

    /// `text` is ASCII. A row that is too short is lengthened.
    void replace(const Row& row, int column, const QString& text);
    QByteArray bytes() const;

private:
    void readRows(const QString& name);
    qsizetype endOfEmptyRow(qsizetype start) const;
    qsizetype endOfCell(qsizetype start, int line);
    QString cellText(qsizetype start, qsizetype end) const;

    QStringConverter::Encoding m_encoding;
    /// One character for each byte, or each 16 bits, of the file.
    QString m_units;
    /// The whole file, and where the empty rows at its end begin. Those are never looked at.
    QByteArray m_bytes;
    qsizetype m_tail = 0;
    QChar m_separator;
    std::vector<Row> m_rows;
    int m_openQuoteLine = 0;
    std::map<std::pair<qsizetype, qsizetype>, QString> m_replacements;
};

} // namespace ringside
