#include "match/MatchRunner.h"

#include "bots/builtin/Human.h"
#include "core/Error.h"
#include "core/Names.h"
#include "core/Text.h"
#include "match/MatchSession.h"
#include "match/TieBreak.h"
#include "match/batch/BatchProcessPool.h"
#include "match/batch/MatchBatch.h"
#include "platform/IdleProcessPool.h"

#include <algorithm>
#include <numeric>

namespace ringside {

namespace {

std::vector<BotPointer> botsOf(const std::vector<Participant>& participants) {
    std::vector<BotPointer> bots;
    std::ranges::transform(participants, std::back_inserter(bots), &Participant::bot);
    return bots;
}

QString newsOf(const MatchRules& rules, const MatchResult& result, const QStringList& names,
               const std::vector<int>& personSeats) {
    QStringList parts{result.winner() ? Text::tr("%1 won the last match.").arg(names[*result.winner()])
                                      : Text::tr("The last match was drawn.")};
    for (const int seat : personSeats)
        parts << Text::tr("%1 had rank %2, with a score of %3.")
                     .arg(names[seat], QString::number(result.seats[seat].rank),
                          rules.scoreText(result.seats[seat].score));
    return parts.join(u' ');
}

} // namespace

MatchRunner::MatchRunner(const MatchRules& rules, std::vector<Participant> participants,
                         const RunOptions& runOptions, MatchWatcher* watcher)
    : m_rules(rules),
      m_participants(std::move(participants)),
      m_runOptions(runOptions),
      m_watcher(watcher),
      m_pool(std::make_unique<BatchProcessPool>(rules, botsOf(m_participants), runOptions)),
      m_idleProcesses(std::make_unique<IdleProcessPool>(
          static_cast<int>(m_participants.size()),
          runOptions.sparesMemory ? IdleProcessPool::leastRoom : IdleProcessPool::roomOnThisComputer())),
      m_playedSingly(m_participants.size()) {}

MatchRunner::~MatchRunner() = default;

MatchRecord MatchRunner::play(const ScheduledMatch& table, const std::stop_token& stop) const {
    if (table.isBye)
        return {MatchResult::bye(table), {}};
    // What somebody has seen cannot be played again.
    const bool mayReuse = isUnseen() && std::ranges::none_of(table.entrants, [this](EntrantId entrant) {
                              return m_participants[entrant].bot->needsPerson();
                          });
    for (const EntrantId entrant : table.entrants)
        m_playedSingly[entrant] += mayReuse ? 1 : 0;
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
    const BatchProcessFactory* factory = m_participants[entrant].bot->batchFactory();
    return m_pool->suitsBatches(entrant) && (!factory || factory->isSmall(m_rules.settings));
}

bool MatchRunner::hasIdleProcess(EntrantId entrant) const {
    const Program* program = m_participants[entrant].bot->program();
    return program && m_idleProcesses->isWaiting(*program);
}

ProcessUse MatchRunner::processUseOf(EntrantId entrant) const {
    const BotPointer& bot = m_participants[entrant].bot;
    if (!bot || !bot->program())
        return {};
    return {m_playedSingly[entrant], m_idleProcesses->reusesOf(*bot->program()),
            m_pool->whyNotBatched(entrant)};
}

MatchRecord MatchRunner::playAll(const std::stop_token& stop) const {
    ScheduledMatch table;
    table.slot.number = 1;
    table.entrants.resize(m_participants.size());
    std::iota(table.entrants.begin(), table.entrants.end(), 0);
    table.seatCopies(m_rules.copies());
    return playMatch(table, nullptr, stop);
}

MatchRecord MatchRunner::playMatch(const ScheduledMatch& table, IdleProcessPool* idleProcesses,
                                   const std::stop_token& stop) const {
    MatchRecord record;
    record.result.slot = table.slot;
    decideMatch(
        table, record.result, [&] { playPlaythrough(table, record, idleProcesses, stop); },
        [&] { return Random(matchSeed(m_rules.seed, SeedPurpose::Coin, table.slot)).below(2); });
    return record;
}

QStringList MatchRunner::namesAt(const ScheduledMatch& table) const {
    QStringList names;
    for (const EntrantId entrant : table.entrants)
        names << m_participants[entrant].name;
    return distinctNames(names);
}

void MatchRunner::playPlaythrough(const ScheduledMatch& table, MatchRecord& record,
                                  IdleProcessPool* idleProcesses, const std::stop_token& stop) const {
    const int playthrough = static_cast<int>(record.playthroughs.size());
    SessionOptions options{{namesAt(table), m_runOptions.isolation, stop,
                            m_rules.settings.isOn("lockstep") ? idleProcesses : nullptr},
                           m_runOptions.isDebug};
    MatchSession session(*m_rules.game,
                         m_rules.setupFor(table.slot, MatchResult::unplayed(table).seats, playthrough),
                         options);
    QStringList& names = options.environment.names;
    std::vector<int> personSeats;
    const auto seat = [&](EntrantId entrant, const Participant& participant, bool isLate) {
        const int index = static_cast<int>(session.seats().size());
        const Seed seed = matchSeed(m_rules.seed, SeedPurpose::Seat, table.slot, playthrough, index);
        const int count = static_cast<int>(names.size());
        session.seat(
            entrant,
            participant.bot->createPlayer({m_rules.game.get(), &m_rules.settings, index, count, names[index],
                                           seed, m_runOptions.isolation, m_runOptions.person, stop,
                                           participant.mayReuseProcess ? idleProcesses : nullptr, nullptr,
                                           index == 0 ? m_runOptions.usage : nullptr}),
            isLate);
        if (participant.bot->needsPerson())
            personSeats.push_back(index);
    };
    for (const EntrantId entrant : table.entrants)
        seat(entrant, m_participants[entrant], false);

    while (!session.isOver()) {
        if (stop.stop_requested())
            throw Cancelled();
        const MatchProgress progress{table.slot,
                                     playthrough,
                                     session.seats(),
                                     names,
                                     personSeats,
                                     session.log(),
                                     session.turnsDone(),
                                     std::ranges::any_of(personSeats, [&](int index) { return session.wasAsked(index); }),
                                     session.frames(),
                                     session.exchangeSoFar(),
                                     session.turnNotes()};
        const std::vector<Latecomer> latecomers =
            m_watcher ? m_watcher->turnStarting(progress, stop) : std::vector<Latecomer>();
        for (const auto& [id, participant] : latecomers) {
            names << participant.name;
            seat(id, participant, true);
        }
        if (latecomers.empty())
            session.playTurn();
    }
    record.playthroughs.push_back(session.finish());
    record.result.seats = std::move(session.seats());
    if (m_runOptions.person && !personSeats.empty())
        m_runOptions.person->tell(newsOf(m_rules, record.result, names, personSeats));
}

} // namespace ringside
