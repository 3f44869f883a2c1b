#pragma once

#include "run/RunListener.h"

namespace ringside {

/// The GUI thread's copy of a match that is being played.
class LiveMatch {
public:
    LiveMatch(const Rules& rules, const LiveUpdate& first);

    void apply(const LiveUpdate& update);

    const Slot& slot() const { return m_slot; }
    const std::vector<SeatResult>& seats() const { return m_seats; }
    const std::shared_ptr<Transcript>& transcript() const { return m_transcript; }

private:
    Slot m_slot;
    std::vector<SeatResult> m_seats;
    Playthrough m_playthrough;
    std::shared_ptr<Transcript> m_transcript;
};

} // namespace ringside
