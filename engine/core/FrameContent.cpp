#include "core/FrameContent.h"

#include "core/Text.h"

#include <QCborArray>
#include <QJsonArray>

#include <algorithm>

namespace ringside {

namespace {

GridCell gridCellOf(const QCborValue& cell) {
    if (cell.isInteger() && cell.toInteger() >= 0 && cell.toInteger() < maxSeatsInMatch)
        return {static_cast<int>(cell.toInteger()), {}};
    return {std::nullopt, printable(cell.toString().left(40)).simplified()};
}

QString letterOf(const GridCell& cell) {
    if (!cell.seat)
        return cell.text.isEmpty() ? "." : cell.text;
    const QStringView letters = u"XOABCDEFGH";
    return *cell.seat < letters.size() ? QString(letters[*cell.seat]) : QString::number(*cell.seat + 1);
}

bool isSeatNumber(const QJsonValue& value, int seats) {
    return value.toInt(-1) >= 0 && value.toInt() < seats;
}

bool isListOf(const QJsonValue& value, qsizetype maxSize,
              const std::function<bool(const QJsonValue&)>& isItem) {
    const QJsonArray items = value.toArray();
    // NOLINTNEXTLINE(modernize-use-ranges): a QJsonArray is no std::ranges::range in Qt 6.4
    return value.isArray() && items.size() <= maxSize && std::all_of(items.begin(), items.end(), isItem);
}

} // namespace

FrameContent FrameContent::of(const QCborMap& content) {
    FrameContent frame;
    const QCborArray rows = content.value("grid").toArray();
    std::size_t width = 0;
    for (qsizetype row = 0; row < std::min<qsizetype>(rows.size(), maxGridSide); ++row) {
        const QCborArray cells = rows.at(row).toArray();
        std::vector<GridCell>& line = frame.grid.emplace_back();
        for (qsizetype column = 0; column < std::min<qsizetype>(cells.size(), maxGridSide); ++column)
            line.push_back(gridCellOf(cells.at(column)));
        width = std::max(width, line.size());
    }
    frame.grid.resize(width == 0 ? 0 : frame.grid.size());
    for (std::vector<GridCell>& line : frame.grid)
        line.resize(width);
    frame.text = printable(content.value("text").toString().left(maxFrameBytes));
    frame.svg = content.value("svg").toString().left(maxFrameBytes);
    frame.caption = printable(content.value("caption").toString().left(500)).simplified();
    for (const QCborValue score : content.value("scores").toArray())
        frame.scores.push_back(std::abs(score.toDouble()) <= 1e15 ? score.toDouble() : 0);
    return frame;
}

bool FrameContent::hasPicture(const QCborMap& content) {
    return content.contains(QLatin1String("grid")) || content.contains(QLatin1String("text")) ||
           content.contains(QLatin1String("svg"));
}

QString FrameContent::asText() const {
    qsizetype width = 1;
    for (const std::vector<GridCell>& row : grid) {
        for (const GridCell& cell : row)
            width = std::max(width, letterOf(cell).size());
    }
    QStringList lines;
    for (const std::vector<GridCell>& row : grid) {
        QStringList letters;
        for (const GridCell& cell : row)
            letters << letterOf(cell).rightJustified(width);
        lines << letters.join(u' ');
    }
    lines << (text.endsWith(u'\n') ? text.chopped(1) : text) << caption;
    lines.removeAll(QString());
    return lines.isEmpty() ? QString() : lines.join(u'\n') + u'\n';
}

bool isValidFrame(const QJsonObject& shown, int seats) {
    const auto isCell = [seats](const QJsonValue& cell) {
        return cell.isNull() || cell.isString() || isSeatNumber(cell, seats);
    };
    const auto isValid = [&](const QString& key) {
        const QJsonValue value = shown[key];
        if (key == u"grid")
            return isListOf(value, maxGridSide,
                            [&](const QJsonValue& row) { return isListOf(row, maxGridSide, isCell); });
        if (key == u"scores")
            return value.toArray().size() == seats && isListOf(value, seats, &QJsonValue::isDouble);
        if (key == u"to")
            return isSeatNumber(value, seats);
        return value.isString() && (key == u"text" || key == u"svg" || key == u"caption");
    };
    return std::ranges::all_of(shown.keys(), isValid);
}

Frame frameOf(QJsonObject shown) {
    const QJsonValue seat = shown.take("to");
    return {0, seat.isDouble() ? std::optional(seat.toInt()) : std::nullopt, QCborMap::fromJsonObject(shown)};
}

Frame withoutWords(Frame frame) {
    constexpr qsizetype longestSymbol = 2;
    QCborMap kept;
    QCborArray rows;
    for (const std::vector<GridCell>& row : FrameContent::of(frame.content).grid) {
        QCborArray cells;
        for (const GridCell& cell : row)
            cells << (cell.seat ? QCborValue(*cell.seat)
                                : QCborValue(cell.text.size() > longestSymbol ? QString(u'…') : cell.text));
        rows << cells;
    }
    if (!rows.isEmpty())
        kept.insert(QLatin1String("grid"), rows);
    if (const QCborValue scores = frame.content.value("scores"); scores.isArray())
        kept.insert(QLatin1String("scores"), scores);
    frame.content = kept;
    return frame;
}

} // namespace ringside
