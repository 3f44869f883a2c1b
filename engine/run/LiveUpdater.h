#pragma once

#include "match/MatchRunner.h"
#include "run/RunListener.h"

namespace ringside {

/// Makes the news of a match that is being played: each update has what came since the one before.
class LiveUpdater {
public:
    bool isOfSamePlaythrough(const MatchProgress& progress) const {
        return m_latest.slot == progress.slot && m_latest.playthrough == progress.playthrough;
    }
    int turnsDone() const { return m_latest.turnsDone; }

    const LiveUpdate& update(const MatchProgress& progress) {
        const bool isFirst = !isOfSamePlaythrough(progress);
        if (isFirst)
            m_moves = m_notes = m_frames = m_lines = 0;
        m_latest = {progress.slot,
                    progress.playthrough,
                    isFirst,
                    progress.seats,
                    progress.names,
                    progress.personSeats,
                    {takeNew<Move>(progress.log.moves, m_moves), progress.log.incidents},
                    progress.turnsDone,
                    takeNew(progress.frames, m_frames),
                    takeNew(progress.exchange, m_lines),
                    takeNew(progress.turnNotes, m_notes)};
        return m_latest;
    }

private:
    template <typename Item>
    static std::vector<Item> takeNew(std::span<const Item> all, std::size_t& known) {
        const std::span<const Item> fresh = all.subspan(std::exchange(known, all.size()));
        return {fresh.begin(), fresh.end()};
    }

    LiveUpdate m_latest;
    std::size_t m_moves = 0;
    std::size_t m_frames = 0;
    std::size_t m_lines = 0;
    std::size_t m_notes = 0;
};

} // namespace ringside
