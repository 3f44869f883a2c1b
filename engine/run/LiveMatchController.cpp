#include "run/LiveMatchController.h"

#include "core/Error.h"
#include "core/Names.h"

namespace ringside {

LiveMatchController::LiveMatchController(const Tournament& tournament, RunControl& control,
                                         RunListener& listener)
    : m_control(control),
      m_listener(listener),
      m_showsEveryMatch(listener.watchesLive() && tournament.rules().format->seatsEveryoneTogether()),
      m_maxSeats(tournament.rules().game->takesLatecomers() ? tournament.rules().game->seats().max : 0) {
    for (const Entrant& entrant : tournament.entrants())
        m_entrantNames << entrant.name;
}

void LiveMatchController::moveTo(int match) {
    const std::lock_guard lock(m_mutex);
    m_match = match;
    m_moved.notify_all();
}

std::vector<Latecomer> LiveMatchController::turnStarting(const MatchProgress& progress,
                                                         const std::stop_token& stop) {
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

    const bool isSamePlaythrough = m_updater.isOfSamePlaythrough(progress);
    const bool hasAdvanced = isSamePlaythrough && m_updater.turnsDone() != progress.turnsDone;
    if (hasPerson || isSlowed || !isSamePlaythrough ||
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

void LiveMatchController::show(const MatchProgress& progress) {
    m_shownAt = std::chrono::steady_clock::now();
    m_listener.matchAdvanced(m_updater.update(progress));
}

std::vector<Latecomer> LiveMatchController::admitLatecomers(const MatchProgress& progress) {
    std::vector<Latecomer> latecomers;
    for (BuiltEntrant& builtEntrant :
         m_control.takeLatecomers(m_maxSeats - static_cast<int>(progress.seats.size()))) {
        QStringList taken = m_entrantNames + progress.names;
        taken.removeDuplicates();
        builtEntrant.entrant.name = distinctNames(taken << builtEntrant.entrant.name).last();
        builtEntrant.entrant.isLatecomer = true;
        m_entrantNames << builtEntrant.entrant.name;
        latecomers.push_back({static_cast<EntrantId>(m_entrantNames.size()) - 1,
                              {builtEntrant.entrant.name, builtEntrant.bot}});
        const std::lock_guard lock(m_mutex);
        m_admitted.push_back(std::move(builtEntrant.entrant));
    }
    return latecomers;
}

std::vector<Entrant> LiveMatchController::takeAdmitted() {
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_admitted, {});
}

} // namespace ringside
