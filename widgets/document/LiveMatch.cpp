#include "document/LiveMatch.h"

namespace ringside {

LiveMatch::LiveMatch(const Rules& rules, const LiveUpdate& first)
    : m_slot(first.slot),
      m_seats(first.seats),
      m_transcript(
          rules.game->transcript(rules.setupFor(first.slot, first.seats, first.playthrough), first.names)) {
    apply(first);
}

void LiveMatch::apply(const LiveUpdate& update) {
    for (auto seat = static_cast<int>(m_seats.size()); seat < std::ssize(update.seats); ++seat)
        m_transcript->seatLate(update.names[seat], update.seats[seat].lateAfter.value());
    m_seats = update.seats;
    if (!update.personSeats.empty() && !m_transcript->viewer())
        m_transcript->showOnlyWhatIsSeenFrom(update.personSeats.front());
    m_playthrough.log.moves.insert(m_playthrough.log.moves.end(), update.news.moves.begin(),
                                   update.news.moves.end());
    m_playthrough.log.incidents = update.news.incidents;
    std::ranges::copy(update.frames, std::back_inserter(m_playthrough.frames));
    std::ranges::copy(update.exchange, std::back_inserter(m_playthrough.exchange));
    m_transcript->read(m_playthrough, update.turnsDone);
    m_transcript->addNotes(update.turnNotes);
}

} // namespace ringside
