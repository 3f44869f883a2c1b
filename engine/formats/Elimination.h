#pragma once

#include "formats/Format.h"

namespace ringside {

/// Who is still in, and the standings, of any elimination format.
class EliminationPairing : public Pairing {
public:
    /// `lives` is the losses that put an entrant out.
    EliminationPairing(const PairingSetup& setup, int lives);

    /// The settings that it reads.
    static SettingSpecs settings(int lives);

    void record(const MatchResult& result) override;
    std::vector<Standing> standings() const override;
    qint64 expectedMatches() const override { return expectedTables(); }
    /// Those of the bracket itself, without byes.
    qint64 expectedTables() const;
    QString roundName(int round) const override;

protected:
    /// Those still in with that many losses, in entry order.
    std::vector<EntrantId> survivors(int losses) const;
    int byesOf(EntrantId entrant) const { return m_runs.at(entrant).byes; }
    bool isDecided() const { return m_isDecided; }
    /// The two who lost the semi-finals, if they play for third place.
    std::vector<EntrantId> thirdPlacePair() const;
    /// A match, or for one entrant a bye, in the current tier.
    ScheduledMatch tableOf(Section section, int table, std::vector<EntrantId> entrants) const;

    int m_tier = 0;

private:
    /// One entrant's way through the brackets.
    struct Run {
        static constexpr int stillIn = std::numeric_limits<int>::max();

        int losses = 0;
        int byes = 0;
        int lastTier = stillIn;
        bool isThird = false;

        bool isIn() const { return lastTier == stillIn; }
    };

    Keyword noteOn(const Run& run) const;
    /// Of a single elimination.
    int finalTier() const;

    int m_lives;
    int m_replays;
    bool m_finalReset;
    bool m_hasThirdPlace;
    std::map<EntrantId, Run> m_runs;
    bool m_wasReset = false;
    bool m_isDecided = false;
    bool m_isThirdDecided = false;
};

/// What all elimination formats have in common.
class EliminationFormat : public Format {
public:
    bool seatsOnlyTwo() const override { return true; }
    bool hasBracket() const override { return true; }
};

} // namespace ringside
