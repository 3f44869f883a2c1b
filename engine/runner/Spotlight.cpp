#include "runner/Spotlight.h"

#include "core/Error.h"

namespace ringside {

Spotlight::Spotlight(const Tournament& tournament, RunControl& control, RunListener& listener)
    : m_control(control),
      m_listener(listener),
      m_showsEveryMatch(listener.watchesLive() && tournament.rules().format->seatsEveryoneTogether()),
      m_mostSeats(tournament.rules().game->takesLatecomers() ? tournament.rules().game->seats().most : 0) {
    for (const Entrant& entrant : tournament.entrants())
        m_entrantNames << entrant.name;
}

void Spotlight::moveTo(int match) {
    const std::lock_guard lock(m_mutex);
    m_match = match;
    m_moved.notify_all();
}

std::vector<Latecomer> Spotlight::turnStarting(const MatchProgress& progress, const std::stop_token& stop) {
    const bool hasPerson = !progress.personSeats.empty();
    const bool isSlowed = m_control.isSlowed();
    // Other matches run ahead unseen, unless somebody is meant to see or play them.
    const bool isWatched = m_showsEveryMatch && (isSlowed || m_match == progress.slot.number);
    if (!hasPerson && !isWatched) {
        m_control.waitWhilePaused(stop);
        return {};
    }
    if (m_match != progress.slot.number) {
        std::unique_lock lock(m_mutex);
        if (!m_moved.wait(lock, stop, [&] { return m_match == progress.slot.number; }))
            throw Cancelled();
    }

    const bool isSameAttempt = m_shown.slot == progress.slot && m_shown.attempt == progress.attempt;
    const bool hasAdvanced = isSameAttempt && m_shown.turnsDone != progress.turnsDone;
    if (hasPerson || isSlowed || !isSameAttempt ||
        std::chrono::steady_clock::now() - m_shownAt > std::chrono::milliseconds(80))
        show(progress);
    if (hasAdvanced && m_control.endStep(RunControl::Pace::OneTurn))
        m_listener.stepEnded();
    // A turn at a table has more to look at than a result.
    if (hasAdvanced && !progress.askedPerson)
        m_control.waitOutDelay(stop, 3);
    if (m_control.pace() == RunControl::Pace::Paused)
        show(progress);
    m_control.waitWhilePaused(stop);
    return admitLatecomers(progress);
}

void Spotlight::show(const MatchProgress& progress) {
    const bool isFirst = m_shown.slot != progress.slot || m_shown.attempt != progress.attempt;
    const std::vector<Move>& moves = progress.log.moves;
    const auto known = static_cast<std::ptrdiff_t>(isFirst ? 0 : m_shownMoves);
    m_shown = {progress.slot,
               progress.attempt,
               isFirst,
               progress.seats,
               progress.names,
               progress.personSeats,
               {{moves.begin() + known, moves.end()}, progress.log.incidents},
               progress.turnsDone};
    m_shownMoves = moves.size();
    m_shownAt = std::chrono::steady_clock::now();
    m_listener.matchAdvanced(m_shown);
}

std::vector<Latecomer> Spotlight::admitLatecomers(const MatchProgress& progress) {
    std::vector<Latecomer> latecomers;
    for (Contender& contender :
         m_control.takeLatecomers(m_mostSeats - static_cast<int>(progress.seats.size()))) {
        QStringList taken = m_entrantNames + progress.names;
        taken.removeDuplicates();
        contender.entrant.name = distinctNames(taken << contender.entrant.name).last();
        contender.entrant.isLatecomer = true;
        m_entrantNames << contender.entrant.name;
        latecomers.push_back({static_cast<EntrantId>(m_entrantNames.size()) - 1, std::move(contender)});
    }
    return latecomers;
}

} // namespace ringside
