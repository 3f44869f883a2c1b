#include "play/lockstep/Lockstep.h"

#include "core/Error.h"
#include "play/lockstep/Company.h"

#include <QSet>

namespace ringside {
namespace {

/// More is left to the slow way, which keeps only the head and the tail.
constexpr qsizetype mostPrintedInLane = qsizetype{8} * 1024;

/// Matches that are advanced together, from their first move to their last.
class Flight {
public:
    Flight(Company& company, const Company::Bank& bank)
        : m_company(company), m_bank(bank), m_rules(company.rules()) {}

    bool hasRoomFor(const Table& table) const {
        return m_bytes < Company::mostFlightBytes &&
               std::ranges::all_of(
                   table.entrants,
                   [this](EntrantId entrant) {
                       const int side = sideNumberOf(entrant);
                       return side < 0 || std::ssize(m_sides[side].openings) < m_company.lanesOf(entrant);
                   });
    }

    void add(const Table& table, std::optional<MatchRecord>& record) {
        Match& match = m_matches.emplace_back();
        Extras& extras = m_extras.emplace_back(Extras{&table, &record});
        match.state = m_rules.game->start(
            {&m_rules.settings, table.entrants, tableSeed(m_rules.seed, Chance::Deal, table.slot), {}});
        match.moves.reserve(128);
        for (int seat = 0; seat < 2; ++seat) {
            const EntrantId entrant = table.entrants[seat];
            const Seed seed = tableSeed(m_rules.seed, Chance::Seat, table.slot, 0, seat);
            if (m_company.botOf(entrant).isBuiltIn()) {
                extras.builtins[seat] =
                    m_company.botOf(entrant).sit({m_rules.game, &m_rules.settings, seat, 2, {}, seed});
                continue;
            }
            Side& side = sideOf(entrant);
            match.chairs[seat] = {sideNumberOf(entrant),
                                  m_bank.firstLaneOf(entrant) + static_cast<int>(side.openings.size())};
            side.openings.push_back({match.chairs[seat].lane, seed});
            m_bytes += m_company.laneBytesOf(entrant);
        }
    }

    /// Fills in the records of those that end well.
    void fly(const std::function<void()>& betweenSweeps, const std::stop_token& stop) {
        for (int match = 0; match < std::ssize(m_matches); ++match)
            advance(match);
        while (std::ranges::any_of(m_sides, [](const Side& side) { return !side.waiting.empty(); })) {
            betweenSweeps();
            for (Side& side : m_sides)
                visit(side, stop);
        }
        for (const Side& side : m_sides)
            m_company.report(side.entrant, !side.hasFailed);
        for (int match = 0; match < std::ssize(m_matches); ++match)
            land(m_matches[match], m_extras[match]);
    }

private:
    struct Chair {
        int side = -1; ///< None for a built-in.
        int lane = 0;
    };
    /// Only what every move touches, since a sweep goes through more than the caches hold.
    struct Match {
        std::unique_ptr<GameState> state;
        std::vector<Move> moves;
        std::array<Chair, 2> chairs;
    };
    struct Extras {
        const Table* table = nullptr;
        std::optional<MatchRecord>* record = nullptr;
        std::array<std::unique_ptr<Player>, 2> builtins;
        std::array<QByteArray, 2> outputs;
    };
    /// One bot's part in the flight.
    struct Side {
        EntrantId entrant = 0;
        const SimulPlayer* player = nullptr;
        std::shared_ptr<Company::Booth> booth;
        std::vector<Simul::Opening> openings;
        /// The matches that wait for it, and their questions.
        std::vector<int> waiting;
        std::vector<Simul::Asked> asked;
        bool hasFailed = false;
    };

    int sideNumberOf(EntrantId entrant) const {
        return entrant < std::ssize(m_sideOf) ? m_sideOf[entrant] : -1;
    }

    Side& sideOf(EntrantId entrant) {
        if (sideNumberOf(entrant) < 0) {
            m_sideOf.resize(std::max<std::size_t>(m_sideOf.size(), entrant + 1), -1);
            m_sideOf[entrant] = static_cast<int>(m_sides.size());
            m_sides.push_back({entrant, m_company.botOf(entrant).simulPlayer(), m_bank.boothOf(entrant)});
        }
        return m_sides[m_sideOf[entrant]];
    }

    /// Plays on until the match is over, or waits for a bot's process.
    void advance(int number) {
        Match& match = m_matches[number];
        for (GameState& state = *match.state; !state.isOver();) {
            if (state.isBetweenTurns()) {
                state.beginTurn();
                continue;
            }
            const Question& question = state.question();
            const Chair chair = match.chairs[question.seat];
            const std::optional<Move> forced = question.forcedMove();
            if (!forced && chair.side >= 0) {
                Side& side = m_sides[chair.side];
                side.waiting.push_back(number);
                side.asked.push_back({static_cast<std::uint32_t>(chair.lane), side.player->codeOf(question)});
                return;
            }
            if (!answer(match, forced ? *forced : m_extras[number].builtins[question.seat]->decide(question)))
                return;
        }
    }

    static bool answer(Match& match, Move move) {
        if (!match.state->question().allows(move))
            return false;
        match.moves.push_back(move);
        match.state->answer(move);
        return true;
    }

    void visit(Side& side, const std::stop_token& stop) {
        if (side.waiting.empty())
            return;
        m_visited.clear();
        std::swap(m_visited, side.waiting);
        const std::vector<Move> moves = ask(side, stop);
        side.asked.clear();
        for (std::size_t index = 0; index < moves.size(); ++index) {
            fetchAhead(index);
            if (answer(m_matches[m_visited[index]], moves[index]))
                advance(m_visited[index]);
        }
    }

    // Left to itself, GCC takes this for a function that does nothing, and drops the call.
    [[gnu::always_inline]] void fetchAhead(std::size_t index) const {
        constexpr std::size_t distance = 6;
        if (index + 2 * distance < m_visited.size())
            __builtin_prefetch(&m_matches[m_visited[index + 2 * distance]]);
        if (index + distance < m_visited.size()) {
            const Match& match = m_matches[m_visited[index + distance]];
            for (const int offset : {0, 64, 128})
                __builtin_prefetch(reinterpret_cast<const char*>(match.state.get()) + offset);
            __builtin_prefetch(match.moves.data() + match.moves.size());
        }
    }

    /// Nothing once its process has failed, and its matches then stay unfinished.
    std::vector<Move> ask(Side& side, const std::stop_token& stop) {
        Company::Booth& booth = *side.booth;
        const std::lock_guard lock(booth.mutex);
        std::unique_ptr<Simul> simul = std::move(booth.simul);
        try {
            if (simul && !side.openings.empty())
                simul->open(std::exchange(side.openings, {}));
            const auto keep = [this](std::size_t asked, QByteArrayView text) {
                keepOutput(m_visited[asked], text);
            };
            std::vector<Move> moves = simul ? simul->decide(side.asked, keep, stop) : std::vector<Move>();
            booth.simul = std::move(simul);
            side.hasFailed = moves.empty();
            return moves;
        } catch (const Fault&) {
            booth.hasFailed = side.hasFailed = true;
            return {};
        }
    }

    void keepOutput(int match, QByteArrayView text) {
        if (m_extras[match].outputs[m_matches[match].state->question().seat].append(text).size() >
            mostPrintedInLane)
            throw Fault(Verdict::Output, {});
    }

    static void land(Match& match, Extras& extras) {
        if (!match.state->isOver())
            return;
        MatchRecord record{MatchResult::unplayed(*extras.table), std::vector<Attempt>(1)};
        Attempt& attempt = record.attempts.front();
        attempt.log.moves = std::move(match.moves);
        attempt.notes.resize(2);
        for (int seat = 0; const Placing& placing : match.state->placings()) {
            record.result.seats[seat].score = placing.score;
            record.result.seats[seat].rank = placing.rank;
            attempt.notes[seat].output = std::move(extras.outputs[seat]);
            ++seat;
        }
        if (!extras.table->replays || record.result.winner())
            *extras.record = std::move(record);
    }

    Company& m_company;
    const Company::Bank& m_bank;
    const Rules& m_rules;
    std::vector<Match> m_matches;
    std::vector<Extras> m_extras;
    std::vector<Side> m_sides;
    std::vector<int> m_sideOf;
    std::vector<int> m_visited;
    qint64 m_bytes = 0;
};

bool suitsLockstep(const Company& company, const Table& table) {
    const std::vector<EntrantId>& seated = table.entrants;
    return seated.size() == 2 && seated[0] != seated[1] && company.isFit(seated[0]) &&
           company.isFit(seated[1]);
}

/// With fewer matches each, keeping all the bots' processes would cost memory and save little time.
bool isWorthwhile(const Company& company, std::span<const Table> tables) {
    constexpr std::size_t fewestMatchesEach = 3;
    std::vector<EntrantId> seats;
    for (const Table& table : tables) {
        if (suitsLockstep(company, table))
            seats.insert(seats.end(), table.entrants.begin(), table.entrants.end());
    }
    return seats.size() >= fewestMatchesEach * QSet<EntrantId>(seats.begin(), seats.end()).size();
}

} // namespace

TablePlayer::Records playInLockstep(Company& company, std::span<const Table> tables,
                                    const std::function<void()>& betweenSweeps, const std::stop_token& stop) {
    TablePlayer::Records records(tables.size());
    const Company::Bank bank(company);
    for (std::size_t next = isWorthwhile(company, tables) ? 0 : tables.size(); next < tables.size();) {
        Flight flight(company, bank);
        for (; next < tables.size() && flight.hasRoomFor(tables[next]); ++next) {
            if (stop.stop_requested())
                throw Cancelled();
            if (suitsLockstep(company, tables[next]))
                flight.add(tables[next], records[next]);
        }
        flight.fly(betweenSweeps, stop);
    }
    return records;
}

} // namespace ringside
