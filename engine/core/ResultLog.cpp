#include "core/ResultLog.h"

namespace ringside {

void ResultLog::append(const MatchResult& result) {
    if (m_open.heads.size() == matchesInBlock) {
        m_endRows.push_back(rowCount());
        m_full.push_back(m_keepsAll ? std::make_shared<const Block>(std::move(m_open)) : nullptr);
        m_open = {m_endRows.back()};
    }
    const auto head = static_cast<std::uint16_t>(m_open.heads.size());
    const Slot& slot = result.slot;
    m_open.heads.push_back({slot.round, slot.table, slot.deal, static_cast<int>(m_open.seats.size()),
                            static_cast<std::uint8_t>(slot.rotation),
                            static_cast<std::uint8_t>(result.seats.size()), slot.section, result.decidedBy,
                            static_cast<std::uint8_t>(slot.stage), static_cast<std::uint8_t>(slot.group)});
    for (const SeatResult& seat : result.seats) {
        if (seat.lateAfter)
            m_open.lateAfter[static_cast<int>(m_open.seats.size())] = *seat.lateAfter;
        m_open.seats.push_back(
            {seat.score, seat.entrant, head, static_cast<std::uint8_t>(seat.rank), seat.verdict});
    }
    ++m_size;
}

Slot ResultLog::slotOf(const Head& head, std::size_t index) {
    return {static_cast<int>(index) + 1,
            head.section,
            head.round,
            head.table,
            head.deal,
            head.rotation,
            head.stage,
            head.group};
}

MatchResult ResultLog::operator[](std::size_t index) const {
    const Block& block = blockAt(index / matchesInBlock);
    const Head& head = block.heads.at(index % matchesInBlock);
    MatchResult result{slotOf(head, index), head.decidedBy, {}};
    result.seats.reserve(head.seats);
    for (int place = head.firstSeat; place < head.firstSeat + head.seats; ++place) {
        const PackedSeat& seat = block.seats[place];
        const auto late = block.lateAfter.find(place);
        result.seats.push_back({seat.entrant, seat.score, seat.rank, seat.verdict,
                                late == block.lateAfter.end() ? std::nullopt : std::optional(late->second)});
    }
    return result;
}

int ResultLog::firstRowOf(std::size_t index) const {
    if (index >= m_size)
        return rowCount();
    const Block& block = blockAt(index / matchesInBlock);
    return block.firstRow + block.heads[index % matchesInBlock].firstSeat;
}

ResultLog::Row ResultLog::row(int row) const {
    const std::size_t number = std::ranges::upper_bound(m_endRows, row) - m_endRows.begin();
    const Block& block = blockAt(number);
    const PackedSeat& own = block.seats[row - block.firstRow];
    const Head& head = block.heads[own.head];
    const int seat = row - block.firstRow - head.firstSeat;
    return {slotOf(head, number * matchesInBlock + own.head),
            head.decidedBy,
            seat,
            {own.entrant, own.score, own.rank, own.verdict},
            head.seats == 2 ? std::optional(block.seats[head.firstSeat + 1 - seat].entrant) : std::nullopt};
}

} // namespace ringside
