#include "match/batch/MatchBatch.h"

#include "core/Error.h"
#include "match/MatchSession.h"
#include "match/batch/BatchProcessPool.h"

#include <QSet>

namespace ringside {
namespace {

/// More is left to the slow way, which keeps only the head and the tail.
constexpr qsizetype maxPrintedInLane = qsizetype{8} * 1024;

/// Matches that are advanced together, from their first move to their last.
class MatchBatch {
public:
    MatchBatch(BatchProcessPool& pool, const BatchProcessPool::LaneRange& lanes, std::size_t expectedMatches)
        : m_pool(pool), m_lanes(lanes), m_rules(pool.rules()) {
        m_matches.reserve(expectedMatches);
    }

    bool hasRoomFor(const ScheduledMatch& table) const {
        return m_bytes < BatchProcessPool::maxBatchBytes &&
               std::ranges::all_of(
                   table.entrants,
                   [this](EntrantId entrant) {
                       const int side = sideNumberOf(entrant);
                       return side < 0 || std::ssize(m_sides[side].openings) < m_pool.lanesOf(entrant);
                   });
    }

    void add(const ScheduledMatch& table, std::optional<MatchRecord>& record) {
        Match& match =
            m_matches.emplace_back(Match{{},
                                         MatchSession(*m_rules.game,
                                                      {&m_rules.settings,
                                                       table.entrants,
                                                       matchSeed(m_rules.seed, SeedPurpose::Deal, table.slot),
                                                       {},
                                                       m_rules.revision},
                                                      m_options)});
        m_extras.push_back({&table, &record});
        for (int seat = 0; seat < 2; ++seat) {
            const EntrantId entrant = table.entrants[seat];
            const Seed seed = matchSeed(m_rules.seed, SeedPurpose::Seat, table.slot, 0, seat);
            if (m_pool.botOf(entrant).isBuiltIn()) {
                match.session.seat(entrant, m_pool.botOf(entrant).createPlayer(
                                                {m_rules.game.get(), &m_rules.settings, seat, 2, {}, seed}));
                continue;
            }
            match.session.seat(entrant, nullptr);
            Side& side = sideOf(entrant);
            match.seatLanes[seat] = {sideNumberOf(entrant),
                                     m_lanes.firstLaneOf(entrant) + static_cast<int>(side.openings.size())};
            side.openings.push_back({match.seatLanes[seat].lane, seed});
            m_bytes += m_pool.laneBytesOf(entrant);
        }
    }

    /// Fills in the records of those that end well.
    void play(const std::function<void()>& betweenSweeps, const std::stop_token& stop) {
        for (int match = 0; match < std::ssize(m_matches); ++match)
            advance(match);
        while (std::ranges::any_of(m_sides, [](const Side& side) { return !side.waiting.empty(); })) {
            betweenSweeps();
            for (Side& side : m_sides)
                visit(side, stop);
        }
        for (const Side& side : m_sides)
            m_pool.report(side.entrant, side.failure);
        for (int match = 0; match < std::ssize(m_matches); ++match)
            complete(m_matches[match], m_extras[match]);
    }

private:
    struct SeatLane {
        int side = -1; ///< None for a built-in.
        int lane = 0;
    };
    struct Match { // NOLINT(bugprone-exception-escape): as for MatchSession
        std::array<SeatLane, 2> seatLanes;
        MatchSession session;
    };
    struct Extras {
        const ScheduledMatch* table = nullptr;
        std::optional<MatchRecord>* record = nullptr;
        std::array<QByteArray, 2> outputs;
    };
    /// One bot's part in the batch.
    struct Side {
        EntrantId entrant = 0;
        std::shared_ptr<BatchProcessPool::SharedProcess> shared;
        std::vector<BatchProcess::Opening> openings;
        /// The matches that wait for it, and their questions.
        std::vector<int> waiting;
        std::vector<BatchProcess::Asked> asked;
        Verdict failure = Verdict::Ok;
    };

    int sideNumberOf(EntrantId entrant) const {
        return entrant < std::ssize(m_sideOf) ? m_sideOf[entrant] : -1;
    }

    Side& sideOf(EntrantId entrant) {
        if (sideNumberOf(entrant) < 0) {
            m_sideOf.resize(std::max<std::size_t>(m_sideOf.size(), entrant + 1), -1);
            m_sideOf[entrant] = static_cast<int>(m_sides.size());
            m_sides.push_back({entrant, m_lanes.processOf(entrant)});
        }
        return m_sides[m_sideOf[entrant]];
    }

    /// Plays on until the match is over, or waits for a bot's process.
    void advance(int number) {
        Match& match = m_matches[number];
        while (!match.session.isOver()) {
            if (const Question* question = match.session.playTurn()) {
                const SeatLane seatLane = match.seatLanes[question->seat];
                Side& side = m_sides[seatLane.side];
                side.waiting.push_back(number);
                side.asked.push_back({static_cast<std::uint32_t>(seatLane.lane), question->asPackedCall()});
                return;
            }
        }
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
            m_matches[m_visited[index]].session.answer(moves[index]);
            advance(m_visited[index]);
        }
    }

    // Left to itself, GCC takes this for a function that does nothing, and drops the call.
    [[gnu::always_inline]] void fetchAhead(std::size_t index) const {
        constexpr std::size_t distance = 6;
        if (index + 2 * distance < m_visited.size()) {
            for (const int offset : {0, 64, 128})
                __builtin_prefetch(
                    reinterpret_cast<const char*>(&m_matches[m_visited[index + 2 * distance]]) + offset);
        }
        if (index + distance < m_visited.size())
            m_matches[m_visited[index + distance]].session.prefetch();
    }

    /// Nothing once its process has failed, and its matches then stay unfinished.
    std::vector<Move> ask(Side& side, const std::stop_token& stop) {
        BatchProcessPool::SharedProcess& shared = *side.shared;
        const std::lock_guard lock(shared.mutex);
        std::unique_ptr<BatchProcess> process = std::move(shared.process);
        try {
            if (process && !side.openings.empty())
                process->open(std::exchange(side.openings, {}));
            const auto keep = [this](std::size_t asked, QByteArrayView text) {
                keepOutput(m_visited[asked], text);
            };
            std::vector<Move> moves = process ? process->decide(side.asked, keep, stop) : std::vector<Move>();
            shared.process = std::move(process);
            side.failure = moves.empty() ? shared.failure.load() : Verdict::Ok;
            return moves;
        } catch (const Fault& fault) {
            shared.failure = side.failure = fault.verdict;
            return {};
        }
    }

    void keepOutput(int match, QByteArrayView text) {
        m_matches[match].session.noteOutput(text);
        if (m_extras[match].outputs[m_matches[match].session.question().seat].append(text).size() >
            maxPrintedInLane)
            throw Fault(Verdict::Output, {});
    }

    static void complete(Match& match, Extras& extras) {
        if (!match.session.isOver())
            return;
        MatchRecord record;
        Playthrough& playthrough = record.playthroughs.emplace_back(match.session.finish());
        record.result = {extras.table->slot, DecidedBy::Play, std::move(match.session.seats())};
        for (int seat = 0; seat < 2; ++seat) {
            if (playthrough.notes[seat].verdict != Verdict::Ok)
                return;
            playthrough.notes[seat].output = std::move(extras.outputs[seat]);
        }
        if (!extras.table->replays || record.result.winner())
            *extras.record = std::move(record);
    }

    BatchProcessPool& m_pool;
    const BatchProcessPool::LaneRange& m_lanes;
    const MatchRules& m_rules;
    SessionOptions m_options;
    std::vector<Match> m_matches;
    std::vector<Extras> m_extras;
    std::vector<Side> m_sides;
    std::vector<int> m_sideOf;
    std::vector<int> m_visited;
    qint64 m_bytes = 0;
};

bool suitsBatch(const BatchProcessPool& pool, const ScheduledMatch& table) {
    const std::vector<EntrantId>& seated = table.entrants;
    return seated.size() == 2 && seated[0] != seated[1] && pool.isFit(seated[0]) && pool.isFit(seated[1]);
}

/// With fewer matches each, keeping all the bots' processes would cost memory and save little time.
bool isWorthwhile(const BatchProcessPool& pool, std::span<const ScheduledMatch> tables) {
    constexpr std::size_t minMatchesEach = 3;
    std::vector<EntrantId> seats;
    for (const ScheduledMatch& table : tables) {
        if (suitsBatch(pool, table))
            seats.insert(seats.end(), table.entrants.begin(), table.entrants.end());
    }
    return seats.size() >= minMatchesEach * QSet<EntrantId>(seats.begin(), seats.end()).size();
}

} // namespace

MatchExecutor::Records playInBatches(BatchProcessPool& pool, std::span<const ScheduledMatch> tables,
                                     const std::function<void()>& betweenSweeps,
                                     const std::stop_token& stop) {
    MatchExecutor::Records records(tables.size());
    const BatchProcessPool::LaneRange lanes(pool);
    for (std::size_t next = isWorthwhile(pool, tables) ? 0 : tables.size(); next < tables.size();) {
        MatchBatch batch(pool, lanes, tables.size() - next);
        for (; next < tables.size() && batch.hasRoomFor(tables[next]); ++next) {
            if (stop.stop_requested())
                throw Cancelled();
            if (suitsBatch(pool, tables[next]))
                batch.add(tables[next], records[next]);
        }
        batch.play(betweenSweeps, stop);
    }
    return records;
}

} // namespace ringside
