#include "play/Driver.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>

namespace ringside {
namespace {

/// One attempt at a match: the game, the players in its seats, and the record of what they do.
class Sitting {
public:
    Sitting(const Game& game, const MatchSetup& setup) : m_game(game), m_state(game.start(setup)) {}

    void seat(std::unique_ptr<Player> player) {
        m_players.push_back(std::move(player));
        m_attempt.notes.emplace_back();
    }

    const GameState& state() const { return *m_state; }
    const MoveLog& log() const { return m_attempt.log; }

    void takeDecision() {
        const Question& question = m_state->question();
        try {
            const Move move = m_players[question.seat]->decide(question);
            if (!question.allows(move))
                throw Fault(Verdict::Illegal,
                            Text::tr("played %1, which is not allowed,").arg(m_game.moveTerm(move).key));
            m_attempt.log.moves.push_back(move);
            m_state->answer(move);
        } catch (const Fault& fault) {
            forfeit(question, fault);
        }
    }

    Attempt finish(const std::vector<Placing>& placings) {
        for (std::size_t seat = 0; seat < m_players.size(); ++seat)
            dismiss(static_cast<int>(seat), placings[seat]);
        return std::move(m_attempt);
    }

private:
    void forfeit(const Question& question, const Fault& fault) {
        const int seat = question.seat;
        SeatNote& note = m_attempt.notes[seat];
        note.verdict = fault.verdict;
        note.cause = Text::tr("%1 in %2").arg(fault.cause, m_game.turnName(question.turn));
        if (!fault.advice.isEmpty())
            note.cause += ": " + fault.advice;
        m_attempt.log.incidents.push_back({m_attempt.log.moves.size(), Incident::Kind::Forfeit});
        m_state->forfeit();
        dismiss(seat, {0, static_cast<int>(m_players.size())});
    }

    void dismiss(int seat, const Placing& placing) {
        if (const std::unique_ptr<Player> player = std::move(m_players[seat]))
            m_attempt.notes[seat].output = player->leave(placing);
    }

    const Game& m_game;
    std::unique_ptr<GameState> m_state;
    std::vector<std::unique_ptr<Player>> m_players;
    Attempt m_attempt;
};

} // namespace

Driver::Driver(const Rules& rules, std::vector<BotPointer> bots, Isolation isolation, MatchWatcher* watcher)
    : m_rules(rules), m_bots(std::move(bots)), m_isolation(isolation), m_watcher(watcher) {}

std::vector<MatchRecord> Driver::play(std::span<const Table> tables, const std::stop_token& stop) const {
    std::vector<MatchRecord> records;
    records.reserve(tables.size());
    for (const Table& table : tables)
        records.push_back(table.isBye ? MatchRecord{MatchResult::bye(table), {}} : playMatch(table, stop));
    return records;
}

MatchRecord Driver::playMatch(const Table& table, const std::stop_token& stop) const {
    MatchRecord record;
    MatchResult& result = record.result;
    result.slot = table.slot;
    playAttempt(table, record, stop);
    if (!table.replays || result.winner()) {
        const bool contested = std::ranges::count(result.seats, Verdict::Ok, &SeatResult::verdict) > 1;
        result.decidedBy = contested ? DecidedBy::Play : DecidedBy::Forfeit;
        return record;
    }
    for (int replay = 0; replay < *table.replays && !result.winner(); ++replay)
        playAttempt(table, record, stop);
    result.decidedBy = result.winner() ? DecidedBy::Replay : DecidedBy::Coin;
    if (result.decidedBy == DecidedBy::Coin)
        result.seats[Random(tableSeed(m_rules.seed, Chance::Coin, table.slot)).below(2)].rank = 2;
    return record;
}

void Driver::playAttempt(const Table& table, MatchRecord& record, const std::stop_token& stop) const {
    const int attempt = static_cast<int>(record.attempts.size());
    const int seatCount = static_cast<int>(table.entrants.size());
    Sitting sitting(*m_rules.game, m_rules.setupFor(table.slot, seatCount, attempt));
    for (int seat = 0; seat < seatCount; ++seat) {
        const Seed seed = tableSeed(m_rules.seed, Chance::Seat, table.slot, attempt, seat);
        sitting.seat(m_bots[table.entrants[seat]]->sit(
            {m_rules.game, &m_rules.settings, seat, seatCount, seed, m_isolation, stop}));
    }

    for (int turn = -1; !sitting.state().isOver(); sitting.takeDecision()) {
        if (turn == sitting.state().question().turn)
            continue;
        turn = sitting.state().question().turn;
        if (stop.stop_requested())
            throw Cancelled();
        if (m_watcher)
            m_watcher->turnStarting(table, attempt, sitting.log(), stop);
    }

    const std::vector<Placing> placings = sitting.state().placings();
    const Attempt& played = record.attempts.emplace_back(sitting.finish(placings));
    record.result.seats.clear();
    for (int seat = 0; seat < seatCount; ++seat) {
        record.result.seats.push_back(
            {table.entrants[seat], placings[seat].score, placings[seat].rank, played.notes[seat].verdict});
    }
}

} // namespace ringside
