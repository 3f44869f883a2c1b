#include "match/MatchRunner.h"

#include "bots/builtin/Human.h"
#include "bots/program/IdleProcessPool.h"
#include "core/Error.h"
#include "core/Text.h"
#include "games/referee/RefereedMatch.h"
#include "match/MatchSession.h"
#include "match/batch/BatchProcessPool.h"
#include "match/batch/MatchBatch.h"

#include <algorithm>
#include <numeric>

namespace ringside {

namespace {

QString newsOf(const MatchResult& result, const QStringList& names, const std::vector<int>& personSeats) {
    QStringList parts{result.winner() ? Text::tr("%1 won the last match.").arg(names[*result.winner()])
                                      : Text::tr("The last match was drawn.")};
    for (const int seat : personSeats)
        parts << Text::tr("%1 had rank %2, with a score of %3.")
                     .arg(names[seat], QString::number(result.seats[seat].rank),
                          QString::number(result.seats[seat].score));
    return parts.join(u' ');
}

} // namespace

MatchRunner::MatchRunner(const Rules& rules, const std::vector<Entrant>& entrants,
                         std::vector<BotPointer> bots, const RunOptions& runOptions, MatchWatcher* watcher)
    : m_rules(rules),
      m_bots(std::move(bots)),
      m_runOptions(runOptions),
      m_watcher(watcher),
      m_pool(std::make_unique<BatchProcessPool>(rules, m_bots, runOptions)),
      m_idleProcesses(std::make_unique<IdleProcessPool>()) {
    for (const Entrant& entrant : entrants) {
        m_names << entrant.name;
        // A voter's members have had no trial to show it.
        m_isReusable.push_back(rules.settings.isOn("lockstep") && entrant.source.members.empty() &&
                               !entrant.hasFinding(notReusableCode));
    }
}

MatchRunner::~MatchRunner() = default;

MatchRecord MatchRunner::play(const ScheduledMatch& table, const std::stop_token& stop) const {
    if (table.isBye)
        return {MatchResult::bye(table), {}};
    // What somebody has seen cannot be played again.
    const bool mayReuse = isUnseen() && std::ranges::none_of(table.entrants, [this](EntrantId entrant) {
                              return m_bots[entrant]->needsPerson();
                          });
    try {
        return playMatch(table, mayReuse ? m_idleProcesses.get() : nullptr, stop);
    } catch (const StaleProcess&) {
        return playMatch(table, nullptr, stop);
    }
}

int MatchRunner::batchSize() const {
    return isUnseen() ? m_pool->batchSize() : 1;
}

MatchExecutor::Records MatchRunner::playBatch(std::span<const ScheduledMatch> tables,
                                              const std::stop_token& stop) const {
    const auto hold = [&] {
        if (m_watcher)
            m_watcher->hold(stop);
    };
    return playInBatches(*m_pool, tables, hold, stop);
}

bool MatchRunner::isQuick(EntrantId entrant) const {
    return m_pool->isQuick(entrant);
}

bool MatchRunner::hasIdleProcess(EntrantId entrant) const {
    const Program* program = m_bots[entrant]->program();
    std::unique_ptr<Sandbox> process = program ? m_idleProcesses->take(*program) : nullptr;
    if (!process)
        return false;
    m_idleProcesses->keep(*program, std::move(process));
    return true;
}

MatchRecord MatchRunner::playAll(const std::stop_token& stop) const {
    ScheduledMatch table;
    table.slot.number = 1;
    table.entrants.resize(m_bots.size());
    std::iota(table.entrants.begin(), table.entrants.end(), 0);
    table.seatCopies(m_rules.copies());
    return playMatch(table, nullptr, stop);
}

MatchRecord MatchRunner::playMatch(const ScheduledMatch& table, IdleProcessPool* idleProcesses,
                                   const std::stop_token& stop) const {
    MatchRecord record;
    MatchResult& result = record.result;
    result.slot = table.slot;
    playPlaythrough(table, record, idleProcesses, stop);
    if (!table.replays || result.winner()) {
        const bool contested = std::ranges::count(result.seats, Verdict::Ok, &SeatResult::verdict) > 1;
        result.decidedBy = contested ? DecidedBy::Play : DecidedBy::Forfeit;
        return record;
    }
    for (int replay = 0; replay < *table.replays && !result.winner(); ++replay)
        playPlaythrough(table, record, idleProcesses, stop);
    result.decidedBy = result.winner() ? DecidedBy::Replay : DecidedBy::Coin;
    if (result.decidedBy == DecidedBy::Coin)
        result.seats[Random(matchSeed(m_rules.seed, SeedPurpose::Coin, table.slot)).below(2)].rank = 2;
    return record;
}

QStringList MatchRunner::namesAt(const ScheduledMatch& table) const {
    QStringList names;
    for (const EntrantId entrant : table.entrants)
        names << m_names[entrant];
    return distinctNames(names);
}

void MatchRunner::playRefereed(const ScheduledMatch& table, MatchRecord& record,
                               const std::stop_token& stop) const {
    // A referee may keep a clock, so a pause falls between its matches.
    if (m_watcher)
        m_watcher->hold(stop);
    const int playthrough = static_cast<int>(record.playthroughs.size());
    const QStringList names = namesAt(table);
    const int count = static_cast<int>(names.size());
    std::vector<BotPointer> bots;
    std::vector<Seat> seats;
    for (int index = 0; index < count; ++index) {
        bots.push_back(m_bots[table.entrants[index]]);
        seats.push_back({m_rules.game, &m_rules.settings, index, count, names[index],
                         matchSeed(m_rules.seed, SeedPurpose::Seat, table.slot, playthrough, index),
                         m_runOptions.isolation, nullptr, stop});
    }
    record.result.seats = MatchResult::unplayed(table).seats;
    record.playthroughs.push_back(
        playUnderReferee(m_rules, matchSeed(m_rules.seed, SeedPurpose::Deal, table.slot, playthrough), bots,
                         seats, record.result.seats));
}

void MatchRunner::playPlaythrough(const ScheduledMatch& table, MatchRecord& record,
                                  IdleProcessPool* idleProcesses, const std::stop_token& stop) const {
    if (m_rules.game->isRefereed()) {
        playRefereed(table, record, stop);
        return;
    }
    const int playthrough = static_cast<int>(record.playthroughs.size());
    MatchSession session(*m_rules.game,
                         m_rules.setupFor(table.slot, MatchResult::unplayed(table).seats, playthrough),
                         m_runOptions.isDebug);
    QStringList names = namesAt(table);

    std::vector<int> personSeats;
    const auto seat = [&](EntrantId entrant, const Bot& bot, bool isLate) {
        const int index = static_cast<int>(session.seats().size());
        const Seed seed = matchSeed(m_rules.seed, SeedPurpose::Seat, table.slot, playthrough, index);
        const int count = static_cast<int>(names.size());
        session.seat(entrant,
                     bot.createPlayer({m_rules.game, &m_rules.settings, index, count, names[index], seed,
                                       m_runOptions.isolation, m_runOptions.person, stop,
                                       !isLate && m_isReusable[entrant] ? idleProcesses : nullptr}),
                     isLate);
        if (bot.needsPerson())
            personSeats.push_back(index);
    };
    for (const EntrantId entrant : table.entrants)
        seat(entrant, *m_bots[entrant], false);

    while (!session.state().isOver()) {
        if (stop.stop_requested())
            throw Cancelled();
        const MatchProgress progress{
            table.slot,
            playthrough,
            session.seats(),
            names,
            personSeats,
            session.log(),
            session.state().turnsDone(),
            std::ranges::any_of(personSeats, [&](int index) { return session.wasAsked(index); })};
        const std::vector<Latecomer> latecomers =
            m_watcher ? m_watcher->turnStarting(progress, stop) : std::vector<Latecomer>();
        for (const auto& [id, builtEntrant] : latecomers) {
            names << builtEntrant.entrant.name;
            seat(id, *builtEntrant.bot, true);
            record.latecomers.push_back(builtEntrant.entrant);
        }
        if (latecomers.empty())
            session.playTurn();
    }
    record.playthroughs.push_back(session.finish());
    record.result.seats = session.seats();
    if (m_runOptions.person && !personSeats.empty())
        m_runOptions.person->tell(newsOf(record.result, names, personSeats));
}

} // namespace ringside
