#include "games/ExchangeDifference.h"

#include "core/Text.h"

#include <span>

namespace ringside {
namespace {

/// The lines that went one way for one seat. Only their order is fixed: bots that think at the same time may
/// answer in any.
struct LineStream {
    LineStream(const std::vector<ProtocolLine>& exchange, ProtocolLine::Direction direction, int seat) {
        const std::size_t gap = exchange.size() - std::min(exchange.size(), lastLinesKept + 1);
        isCut = gap > 0 && exchange[gap].direction == ProtocolLine::Direction::RefereeOnly &&
                exchange[gap].line.startsWith('[') && exchange[gap].line.endsWith(']');
        for (std::size_t index = 0; index < exchange.size(); ++index) {
            if (exchange[index].direction != direction || exchange[index].seat != seat)
                continue;
            if (!isCut || index < gap)
                start.push_back(&exchange[index]);
            if (!isCut || index > gap)
                end.push_back(&exchange[index]);
        }
    }

    bool isCut = false;
    /// Each is the whole stream, unless its middle has been left out.
    std::vector<const ProtocolLine*> start;
    std::vector<const ProtocolLine*> end;
};

/// Either is null if that playing has no such line.
struct ChangedLine {
    const ProtocolLine* was = nullptr;
    const ProtocolLine* now = nullptr;
};

std::optional<ChangedLine> firstChange(const LineStream& stored, const LineStream& again, bool isRelay) {
    const auto isSame = [](const ProtocolLine* one, const ProtocolLine* other) {
        return one->line == other->line;
    };
    const auto [was, now] = std::ranges::mismatch(stored.start, again.start, isSame);
    const ChangedLine change{was == stored.start.end() ? nullptr : *was,
                             now == again.start.end() ? nullptr : *now};
    if (change.was && change.now)
        return change;
    // A referee that starts the bots itself may end while their last lines are on the way.
    if (!isRelay)
        return std::nullopt;
    if (!stored.isCut && !again.isCut)
        return change.was || change.now ? std::optional(change) : std::nullopt;
    const auto [lateWas, lateNow] = std::ranges::mismatch(stored.end.rbegin(), stored.end.rend(),
                                                          again.end.rbegin(), again.end.rend(), isSame);
    if (lateWas == stored.end.rend() || lateNow == again.end.rend())
        return std::nullopt;
    return ChangedLine{*lateWas, *lateNow};
}

QString quotedLine(const ProtocolLine* passed) {
    constexpr qsizetype maxLength = 80;
    if (!passed)
        return Text::tr("nothing more");
    const QString text = printable(QString::fromUtf8(passed->line));
    return u'"' + (text.size() > maxLength ? text.left(maxLength) + u'…' : text) + u'"';
}

} // namespace

QString exchangeDifference(const std::vector<ProtocolLine>& stored, const std::vector<ProtocolLine>& again,
                           const QStringList& names, bool isRelay) {
    // By line number, since later changes follow from the first.
    std::map<std::ptrdiff_t, QString> differences;
    for (int seat = 0; seat < names.size(); ++seat) {
        for (const ProtocolLine::Direction direction :
             {ProtocolLine::Direction::ToBot, ProtocolLine::Direction::FromBot}) {
            const std::optional<ChangedLine> change =
                firstChange({stored, direction, seat}, {again, direction, seat}, isRelay);
            if (!change)
                continue;
            const std::ptrdiff_t line = 1 + std::count_if(change->was ? stored.data() : again.data(),
                                                          change->was ? change->was : change->now,
                                                          std::not_fn(&ProtocolLine::endsTurn));
            const QString sentence = direction == ProtocolLine::Direction::ToBot
                                         ? Text::tr("In line %1, %2 was sent %3, and is now sent %4.")
                                         : Text::tr("In line %1, %2 replied %3, and now replies %4.");
            differences.try_emplace(line, sentence.arg(QString::number(line), names[seat],
                                                       quotedLine(change->was), quotedLine(change->now)));
        }
    }
    return differences.empty() ? QString() : differences.begin()->second;
}

} // namespace ringside
