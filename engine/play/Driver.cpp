#include "play/Driver.h"

#include "bots/Greenroom.h"
#include "bots/Human.h"
#include "core/Error.h"
#include "core/Text.h"
#include "play/Sitting.h"
#include "play/lockstep/Company.h"
#include "play/lockstep/Lockstep.h"
#include "play/referee/RefereedMatch.h"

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

Driver::Driver(const Rules& rules, const std::vector<Entrant>& entrants, std::vector<BotPointer> bots,
               const Machine& machine, MatchWatcher* watcher)
    : m_rules(rules),
      m_bots(std::move(bots)),
      m_machine(machine),
      m_watcher(watcher),
      m_company(std::make_unique<Company>(rules, m_bots, machine)),
      m_greenroom(std::make_unique<Greenroom>()) {
    for (const Entrant& entrant : entrants) {
        m_names << entrant.name;
        // A voter's members have had no trial to show it.
        m_isReusable.push_back(rules.settings.isOn("lockstep") && entrant.source.members.empty() &&
                               !entrant.hasFinding(notReusableCode));
    }
}

Driver::~Driver() = default;

MatchRecord Driver::play(const Table& table, const std::stop_token& stop) const {
    if (table.isBye)
        return {MatchResult::bye(table), {}};
    // What somebody has seen cannot be played again.
    const bool mayReuse = isUnseen() && std::ranges::none_of(table.entrants, [this](EntrantId entrant) {
                              return m_bots[entrant]->needsPerson();
                          });
    try {
        return playMatch(table, mayReuse ? m_greenroom.get() : nullptr, stop);
    } catch (const StaleProcess&) {
        return playMatch(table, nullptr, stop);
    }
}

int Driver::batchSize() const {
    return isUnseen() ? m_company->batchSize() : 1;
}

TablePlayer::Records Driver::playTogether(std::span<const Table> tables, const std::stop_token& stop) const {
    const auto hold = [&] {
        if (m_watcher)
            m_watcher->hold(stop);
    };
    return playInLockstep(*m_company, tables, hold, stop);
}

bool Driver::isQuick(EntrantId entrant) const {
    return m_company->isQuick(entrant);
}

bool Driver::hasIdleProcess(EntrantId entrant) const {
    const Program* program = m_bots[entrant]->program();
    std::unique_ptr<Sandbox> process = program ? m_greenroom->take(*program) : nullptr;
    if (!process)
        return false;
    m_greenroom->keep(*program, std::move(process));
    return true;
}

MatchRecord Driver::playAll(const std::stop_token& stop) const {
    Table table;
    table.slot.number = 1;
    table.entrants.resize(m_bots.size());
    std::iota(table.entrants.begin(), table.entrants.end(), 0);
    table.seatCopies(m_rules.copies());
    return playMatch(table, nullptr, stop);
}

MatchRecord Driver::playMatch(const Table& table, Greenroom* greenroom, const std::stop_token& stop) const {
    MatchRecord record;
    MatchResult& result = record.result;
    result.slot = table.slot;
    playAttempt(table, record, greenroom, stop);
    if (!table.replays || result.winner()) {
        const bool contested = std::ranges::count(result.seats, Verdict::Ok, &SeatResult::verdict) > 1;
        result.decidedBy = contested ? DecidedBy::Play : DecidedBy::Forfeit;
        return record;
    }
    for (int replay = 0; replay < *table.replays && !result.winner(); ++replay)
        playAttempt(table, record, greenroom, stop);
    result.decidedBy = result.winner() ? DecidedBy::Replay : DecidedBy::Coin;
    if (result.decidedBy == DecidedBy::Coin)
        result.seats[Random(tableSeed(m_rules.seed, Chance::Coin, table.slot)).below(2)].rank = 2;
    return record;
}

QStringList Driver::namesAt(const Table& table) const {
    QStringList names;
    for (const EntrantId entrant : table.entrants)
        names << m_names[entrant];
    return distinctNames(names);
}

void Driver::playRefereed(const Table& table, MatchRecord& record, const std::stop_token& stop) const {
    // A referee may keep a clock, so a pause falls between its matches.
    if (m_watcher)
        m_watcher->hold(stop);
    const int attempt = static_cast<int>(record.attempts.size());
    const QStringList names = namesAt(table);
    const int count = static_cast<int>(names.size());
    std::vector<BotPointer> bots;
    std::vector<Seat> seats;
    for (int index = 0; index < count; ++index) {
        bots.push_back(m_bots[table.entrants[index]]);
        seats.push_back({m_rules.game, &m_rules.settings, index, count, names[index],
                         tableSeed(m_rules.seed, Chance::Seat, table.slot, attempt, index),
                         m_machine.isolation, nullptr, stop});
    }
    record.result.seats = MatchResult::unplayed(table).seats;
    record.attempts.push_back(playUnderReferee(m_rules,
                                               tableSeed(m_rules.seed, Chance::Deal, table.slot, attempt),
                                               bots, seats, record.result.seats));
}

void Driver::playAttempt(const Table& table, MatchRecord& record, Greenroom* greenroom,
                         const std::stop_token& stop) const {
    if (m_rules.game->isRefereed()) {
        playRefereed(table, record, stop);
        return;
    }
    const int attempt = static_cast<int>(record.attempts.size());
    Sitting sitting(*m_rules.game, m_rules.setupFor(table.slot, MatchResult::unplayed(table).seats, attempt),
                    m_machine.isDebug);
    QStringList names = namesAt(table);

    std::vector<int> personSeats;
    const auto seat = [&](EntrantId entrant, const Bot& bot, bool isLate) {
        const int index = static_cast<int>(sitting.seats().size());
        const Seed seed = tableSeed(m_rules.seed, Chance::Seat, table.slot, attempt, index);
        const int count = static_cast<int>(names.size());
        sitting.seat(
            entrant,
            bot.sit({m_rules.game, &m_rules.settings, index, count, names[index], seed, m_machine.isolation,
                     m_machine.person, stop, !isLate && m_isReusable[entrant] ? greenroom : nullptr}),
            isLate);
        if (bot.needsPerson())
            personSeats.push_back(index);
    };
    for (const EntrantId entrant : table.entrants)
        seat(entrant, *m_bots[entrant], false);

    while (!sitting.state().isOver()) {
        if (stop.stop_requested())
            throw Cancelled();
        const MatchProgress progress{
            table.slot,
            attempt,
            sitting.seats(),
            names,
            personSeats,
            sitting.log(),
            sitting.state().turnsDone(),
            std::ranges::any_of(personSeats, [&](int index) { return sitting.wasAsked(index); })};
        const std::vector<Latecomer> latecomers =
            m_watcher ? m_watcher->turnStarting(progress, stop) : std::vector<Latecomer>();
        for (const auto& [id, contender] : latecomers) {
            names << contender.entrant.name;
            seat(id, *contender.bot, true);
            record.latecomers.push_back(contender.entrant);
        }
        if (latecomers.empty())
            sitting.playTurn();
    }
    record.attempts.push_back(sitting.finish());
    record.result.seats = sitting.seats();
    if (m_machine.person && !personSeats.empty())
        m_machine.person->tell(newsOf(record.result, names, personSeats));
}

} // namespace ringside
