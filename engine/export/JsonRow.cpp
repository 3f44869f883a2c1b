#include "export/JsonRow.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace ringside {
namespace {

QByteArray jsonText(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

// Qt's own numbers would round a sum of scores.
QByteArray jsonValue(const Cell& cell) {
    const QString text = plainText(cell);
    if (std::holds_alternative<QString>(cell) || std::holds_alternative<Keyword>(cell))
        return jsonText(text);
    return text.isEmpty() || !std::isfinite(text.toDouble()) ? "null" : text.toUtf8();
}

} // namespace

QByteArray jsonRow(const Report& report, int row) {
    QByteArrayList members;
    for (const Column& column : report.columns())
        members << jsonText(column.key) + ": " +
                       jsonValue(report.cell(row, static_cast<int>(members.size())));
    return '{' + members.join(", ") + '}';
}

} // namespace ringside
