#pragma once

#include "core/Match.h"

#include <map>
#include <memory>

namespace ringside {

/// A tournament's results in schedule order: match n is at n - 1. It holds millions in little room, and a
/// copy shares nearly all of that, so one can be handed to another thread.
class ResultLog {
public:
    class Iterator {
    public:
        using value_type = MatchResult;
        using difference_type = std::ptrdiff_t;

        MatchResult operator*() const { return (*log)[index]; }
        Iterator& operator++() {
            ++index;
            return *this;
        }
        Iterator operator++(int) { return {log, index++}; }
        bool operator==(const Iterator&) const = default;

        const ResultLog* log = nullptr;
        std::size_t index = 0;
    };

    /// One seat of one match, which is quicker to come by than the whole result.
    struct Row {
        Slot slot;
        DecidedBy decidedBy = DecidedBy::Play;
        int seat = 0;
        SeatResult own;
        /// In a match of two.
        std::optional<EntrantId> opponent;
    };

    void append(const MatchResult& result);
    /// From now on only back() can be read, and the log stops growing.
    void keepOnlyLatest() { m_keepsAll = false; }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    MatchResult operator[](std::size_t index) const;
    MatchResult front() const { return (*this)[0]; }
    MatchResult back() const { return (*this)[m_size - 1]; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, m_size}; }

    /// The seats of all the matches are its rows.
    int rowCount() const { return m_open.firstRow + static_cast<int>(m_open.seats.size()); }
    /// rowCount() for size().
    int firstRowOf(std::size_t index) const;
    /// Without `lateAfter`.
    Row row(int row) const;

    bool operator==(const ResultLog& other) const { return std::ranges::equal(*this, other); }

private:
    static constexpr std::size_t matchesInBlock = 1024;

    struct Head {
        int round;
        int table;
        int deal;
        int firstSeat;
        std::uint8_t rotation;
        std::uint8_t seats;
        Section section;
        DecidedBy decidedBy;
        std::uint8_t stage;
        std::uint8_t group;
    };
    struct PackedSeat {
        Score score;
        EntrantId entrant;
        std::uint16_t head;
        std::uint8_t rank;
        Verdict verdict;
    };
    struct Block {
        int firstRow = 0;
        std::vector<Head> heads;
        std::vector<PackedSeat> seats;
        std::map<int, int> lateAfter;
    };

    const Block& blockAt(std::size_t block) const { return block < m_full.size() ? *m_full[block] : m_open; }
    static Slot slotOf(const Head& head, std::size_t index);

    std::vector<std::shared_ptr<const Block>> m_full;
    /// The row after each full block.
    std::vector<int> m_endRows;
    Block m_open;
    std::size_t m_size = 0;
    bool m_keepsAll = true;
};

} // namespace ringside
