#include "games/highlow/HighLowReferee.h"

#include "core/Text.h"
#include "games/highlow/LateJoins.h"

#include <algorithm>
#include <array>

namespace ringside::highlow {

std::span<const Move> HighLowQuestion::choices() const {
    static constexpr std::array<Move, 2> whether{Yes, No};
    static constexpr std::array<Move, 2> which{High, Low};
    return isChoosing ? which : whether;
}

QString HighLowQuestion::inWords() const {
    if (isChoosing)
        return Text::tr("Game %1. Your number is %2. High or low?\nPlaying, with you: %3.")
            .arg(turn)
            .arg(number)
            .arg(playing);
    return Text::tr("Game %1. Your number is %2. Do you play?\nYour score: %3. Decided before you: %4, of "
                    "whom playing: %5. Still to decide: %6.")
        .arg(turn)
        .arg(number)
        .arg(score)
        .arg(before)
        .arg(playing)
        .arg(after);
}

QString HighLowQuestion::asLine() const {
    if (isChoosing)
        return QString("choose number=%1 playing=%2").arg(number).arg(playing);
    return QString("play game=%1 score=%2 number=%3 before=%4 after=%5 playing=%6")
        .arg(turn)
        .arg(score)
        .arg(number)
        .arg(before)
        .arg(after)
        .arg(playing);
}

void History::add(std::span<const Part> parts, Score budget) {
    m_parts.insert(m_parts.end(), parts.begin(), parts.end());
    m_starts.push_back(m_parts.size());
    m_budgets.push_back(budget);
}

std::span<const Part> History::parts(int game) const {
    return std::span(m_parts).subspan(m_starts[game], m_starts[game + 1] - m_starts[game]);
}

HighLowReferee::HighLowReferee(const MatchSetup& setup, History* history, NumberSource numbers)
    : m_gameCount(setup.settings->integer("games")),
      m_startScore(setup.settings->largeInteger("start-score")),
      m_playCost(setup.settings->integer("play-cost")),
      m_passCost(setup.settings->integer("pass-cost")),
      m_random(setup.deal),
      m_history(history),
      m_numbers(std::move(numbers)) {
    for (const int game : joiningGames(setup, m_random))
        m_seats.push_back({game, m_startScore});
    for (const int turnsBefore : setup.lateSeats)
        m_seats.push_back({turnsBefore + 1, m_startScore});
}

void HighLowReferee::seatLate(int turnsBefore) {
    m_seats.push_back({turnsBefore + 1, m_startScore});
}

void HighLowReferee::seatThoseDue(int game) {
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
        if (m_seats[seat].joinsAt == game)
            m_order.insert(
                m_order.begin(),
                Part{.score = m_startScore, .seat = static_cast<std::uint8_t>(seat), .arrives = true});
    }
}

void HighLowReferee::openTurn() {
    m_question = {};
    m_question.turn = turnsDone() + 1;
    m_budget = 0;
    seatThoseDue(m_question.turn);
    if (m_order.size() < 2) {
        closeGame();
        return;
    }
    std::ranges::rotate(m_order, m_order.begin() + 1);
    for (Part& part : m_order)
        part.number = static_cast<std::uint8_t>(m_numbers ? m_numbers() : 1 + m_random.below(highestNumber));
    m_position = -1;
    askNext();
}

void HighLowReferee::answer(Move move) {
    Part& part = m_order[m_position];
    if (m_question.isChoosing) {
        part.isHigh = move == High;
    } else {
        part.plays = move == Yes;
        const int cost = part.plays ? m_playCost : m_passCost;
        part.change = -cost;
        m_budget += cost;
        m_question.playing += part.plays ? 1 : 0;
    }
    askNext();
}

void HighLowReferee::forfeit() {
    m_order[m_position].forfeits = true;
    answer(m_question.isChoosing ? Low : No);
}

void HighLowReferee::askNext() {
    const int count = static_cast<int>(m_order.size());
    if (++m_position == count && !m_question.isChoosing) {
        m_question.isChoosing = true;
        m_position = 0;
    }
    while (m_question.isChoosing && m_position < count && !m_order[m_position].plays)
        ++m_position;
    if (m_position == count) {
        payWinners(false);
        payWinners(true);
        closeGame();
        return;
    }
    const Part& part = m_order[m_position];
    m_question.seat = part.seat;
    m_question.score = part.score + part.change;
    m_question.number = part.number;
    m_question.before = m_position;
    m_question.after = count - 1 - m_position;
}

void HighLowReferee::payWinners(bool high) {
    const auto merit = [high](const Part& part) {
        if (!part.plays || part.forfeits || part.isHigh != high)
            return 0;
        return high ? int{part.number} : highestNumber + 1 - part.number;
    };
    const int best = merit(std::ranges::max(m_order, {}, merit));
    for (Part& part : m_order) {
        if (best > 0 && merit(part) == best) {
            part.wins = true;
            part.change += static_cast<std::int32_t>(m_budget / 2);
        }
    }
}

void HighLowReferee::closeGame() {
    for (Part& part : m_order) {
        part.score += part.change;
        part.leaves = part.forfeits || part.score < 0;
        SeatState& seat = m_seats[part.seat];
        seat = {seat.joinsAt, part.score, seat.gamesLasted + 1, part.leaves, part.forfeits};
        if (part.leaves)
            depart(part.seat);
    }
    if (m_history)
        m_history->add(m_order, m_budget);
    std::erase_if(m_order, [](const Part& part) { return part.leaves; });
    for (Part& part : m_order)
        part = {.score = part.score, .seat = part.seat};
    endTurn(m_question.turn == m_gameCount);
}

std::vector<Placing> HighLowReferee::placings() const {
    std::vector<std::tuple<bool, bool, Score>> merits;
    merits.reserve(m_seats.size());
    for (const SeatState& seat : m_seats)
        merits.emplace_back(!seat.hasForfeited, !seat.isRemoved,
                            seat.isRemoved ? seat.gamesLasted : seat.score);
    std::vector<Placing> placings;
    for (const int rank : ranksBy(merits))
        placings.push_back({m_seats[placings.size()].score, rank});
    return placings;
}

std::vector<Part> HighLowReferee::nextDeal() const {
    if (isOver() || !isBetweenTurns())
        return {};
    HighLowReferee next = *this;
    next.m_history = nullptr;
    next.beginTurn();
    return next.m_order;
}

} // namespace ringside::highlow
