#include "core/Report.h"

#include <QDateTime>

namespace ringside {

QString totalText(Total total) {
    constexpr qint64 block = 1'000'000'000'000'000'000;
    constexpr int blockDigits = 18;
    const auto low = static_cast<qint64>(total % block);
    if (total / block == 0)
        return QString::number(low);
    return totalText(total / block) + QString::number(qAbs(low)).rightJustified(blockDigits, u'0');
}

Cell scaledCell(Total units, int scale) {
    if (scale == 1 || units % scale == 0)
        return scale == 1 ? units : units / scale;
    return Figure{static_cast<double>(units) / scale};
}

QString plainText(const Cell& cell) {
    if (const auto* text = std::get_if<QString>(&cell))
        return *text;
    if (const auto* term = std::get_if<Keyword>(&cell))
        return term->key;
    if (const auto* total = std::get_if<Total>(&cell))
        return totalText(*total);
    if (const auto* decimal = std::get_if<double>(&cell))
        return QString::number(*decimal, 'f', 6);
    if (const auto* figure = std::get_if<Figure>(&cell))
        return QString::number(figure->value, 'g', 12);
    return {};
}

Cell timeCell(const QString& time) {
    return Keyword{time, QDateTime::fromString(time, Qt::ISODate).toLocalTime().toString("yyyy-MM-dd HH:mm")};
}

} // namespace ringside
