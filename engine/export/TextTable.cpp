#include "export/TextTable.h"

#include "core/Text.h"

namespace ringside {

QString textTable(const Report& report, const QStringList& omittedKeys) {
    QStringList lines(report.rowCount() + 1);
    for (int index = 0; index < std::ssize(report.columns()); ++index) {
        const Column& column = report.columns()[index];
        if (omittedKeys.contains(column.key))
            continue;
        QStringList texts{column.key};
        for (int row = 0; row < report.rowCount(); ++row)
            texts << printable(plainText(report.cell(row, index)));
        const qsizetype width = std::ranges::max(texts, {}, &QString::size).size();
        for (qsizetype line = 0; line < lines.size(); ++line) {
            lines[line] += column.kind == Column::Kind::Number ? texts[line].rightJustified(width)
                                                               : texts[line].leftJustified(width);
            lines[line] += "  ";
        }
    }
    for (QString& line : lines) {
        while (line.endsWith(u' '))
            line.chop(1);
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace ringside
