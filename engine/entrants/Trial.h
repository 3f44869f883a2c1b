#pragma once

#include "entrants/Recipe.h"

namespace ringside {

/// The qualifying positions: about a hundred decisions from real matches against random players, at tables of
/// every small size. They are the same for everyone, whatever the tournament's seed, and the first is the
/// opening.
class Trial {
public:
    explicit Trial(const BuildContext& context);

    Seat firstSeat() const { return seatIn(0, firstQuestion().seat); }
    const Question& firstQuestion() const { return m_opening->question(); }

    /// The finding, if the bot forfeits.
    std::optional<Finding> run(const Bot& bot) const;

private:
    MatchSetup setupOf(int match) const;
    Seat seatIn(int match, int index) const;

    const BuildContext& m_context;
    Settings m_settings;
    std::unique_ptr<GameState> m_opening;
};

} // namespace ringside
