#include "games/RandomPlayer.h"

#include "core/Text.h"

namespace ringside {
namespace {

class RandomPlayer : public Player {
public:
    explicit RandomPlayer(Seed seed) : m_random(seed) {}

    Move decide(const Question& question) override {
        const std::span<const Move> choices = question.choices();
        return choices[m_random.below(static_cast<int>(choices.size()))];
    }

private:
    Random m_random;
};

} // namespace

Builtin randomBuiltin() {
    return {"random", Text::tr("Any legal move, at random"),
            [](const Settings& /*settings*/, Seed seed) { return std::make_unique<RandomPlayer>(seed); }};
}

} // namespace ringside
