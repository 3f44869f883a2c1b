#include "games/sevens/SevensBuiltins.h"

#include "core/Text.h"
#include "games/RandomPlayer.h"
#include "games/sevens/SevensReferee.h"

#include <algorithm>

namespace ringside::sevens {
namespace {

/// The cards that cannot be played until `card` is.
Cards cardsBehind(Card card) {
    const Cards suit = wholeSuit(suitOf(card));
    const Cards below = suit & (setOf(card) - 1);
    const Cards above = suit & ~below & ~setOf(card);
    return (valueOf(card) <= sevenValue ? below : 0) | (valueOf(card) >= sevenValue ? above : 0);
}

/// The playable card that frees most of one's own, and fewest of the others'.
Card blockingCard(Cards hand, Cards playable) {
    const auto gain = [hand](Card card) {
        return 2 * std::popcount(cardsBehind(card) & hand) - std::popcount(cardsBehind(card) & ~hand);
    };
    Card best = firstOf(playable);
    for (Cards rest = playable & (playable - 1); rest != 0; rest &= rest - 1)
        best = gain(firstOf(rest)) > gain(best) ? firstOf(rest) : best;
    return best;
}

class FirstPlayer : public Player {
public:
    Move decide(const Question& question) override { return question.choices().front(); }
};

class BlockingPlayer : public Player {
public:
    Move decide(const Question& asked) override {
        const auto& question = static_cast<const SevensQuestion&>(asked);
        return question.legal.size() == 1
                   ? question.legal.front()
                   : blockingCard(question.hand, question.hand & playableAfter(question.down));
    }
};

/// Deals the unseen cards many times, and plays each of its choices out against blockers.
class MonteCarloPlayer : public Player {
public:
    explicit MonteCarloPlayer(Seed seed) : m_random(seed) {}

    Move decide(const Question& asked) override {
        constexpr int deals = 60;
        const auto& question = static_cast<const SevensQuestion&>(asked);
        std::vector<int> values(question.legal.size());
        for (int deal = 0; deal < deals && values.size() > 1; ++deal) {
            const std::vector<Cards> hands = guessHands(question);
            for (std::size_t choice = 0; choice < values.size(); ++choice)
                values[choice] +=
                    playOut(hands, question.down | setOf(question.legal[choice]), question.seat);
        }
        return question.legal[std::ranges::max_element(values) - values.begin()];
    }

private:
    std::vector<Cards> guessHands(const SevensQuestion& question) {
        std::vector<Card> unseen = listOf(wholeDeck & ~question.down & ~question.hand);
        m_random.shuffle(unseen);
        std::vector<Cards> hands(question.held.size());
        hands[question.seat] = question.hand;
        auto next = unseen.begin();
        for (int seat = 0; seat < std::ssize(hands); ++seat) {
            for (int card = 0; seat != question.seat && card < question.held[seat]; ++card)
                hands[seat] |= setOf(*next++);
        }
        return hands;
    }

    /// A win is worth much more than any number of cards left.
    static int playOut(const std::vector<Cards>& hands, Cards down, int own) {
        for (std::size_t seat = own; (hands[seat] & ~down) != 0;) {
            do
                seat = (seat + 1) % hands.size();
            while ((hands[seat] & playableAfter(down)) == 0);
            down |= setOf(blockingCard(hands[seat] & ~down, hands[seat] & playableAfter(down)));
        }
        const int left = std::popcount(hands[own] & ~down);
        return left == 0 ? 20 : -left;
    }

    Random m_random;
};

} // namespace

std::vector<Builtin> sevensBuiltins() {
    return {
        {"first", Text::tr("Plays its first legal card, by suit and then value"),
         [](const Settings&, Seed) { return std::make_unique<FirstPlayer>(); }},
        randomBuiltin(),
        {"blocker", Text::tr("Holds back the cards that help others"),
         [](const Settings&, Seed) { return std::make_unique<BlockingPlayer>(); }},
        {"monte-carlo", Text::tr("Simulates each move against many guesses at the other hands"),
         [](const Settings&, Seed seed) { return std::make_unique<MonteCarloPlayer>(seed); }},
    };
}

} // namespace ringside::sevens
