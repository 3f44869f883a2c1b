#pragma once

#include "formats/Format.h"
#include "formats/TieBreaks.h"

#include <cmath>

namespace ringside {

/// A win or a bye is 1, a draw a half, and a forfeit nothing. At a larger table it is the share of the others
/// that an entrant finished above, with half for each that it tied.
class Points {
public:
    /// `tableSize` is the entrants in each match.
    Points(const PairingSetup& setup, int tableSize);

    /// `rank-by` and `tie-breaks`, after `others`.
    static SettingSpecs settings(SettingSpecs others);
    static Column column();

    /// It leaves out any match of a voided entrant's.
    void add(const MatchResult& result);
    void addEntrant(EntrantId entrant);
    /// For entrants who have not all played as many matches.
    void rankPerMatch() { m_isPerMatch = true; }
    /// A whole number that orders as the points do.
    qint64 unitsOf(EntrantId entrant) const { return m_earned.at(entrant).units; }
    /// What the standings go by: its points, or its score per match, which a bye does not change.
    double meritOf(EntrantId entrant) const;
    Figure pointsFor(qint64 units) const {
        return {std::round(1000.0 * static_cast<double>(units) / m_unitsInPoint) / 1000};
    }
    /// In entry order and unranked, each with its points as the first figure.
    std::vector<Standing> standings() const;
    /// Ranks some of those, by merit and then by the tie-breaks.
    void rank(std::vector<Standing>& standings) const;
    bool hasTieBreaks() const { return !m_tieBreaks.isEmpty(); }

private:
    struct Scored {
        Total score = 0;
        int matches = 0;
        /// Those in which anybody forfeited.
        int cutShort = 0;
    };

    struct Earned {
        qint64 units = 0;
        int matches = 0;
    };

    std::map<EntrantId, Earned> m_earned;
    int m_unitsInPoint;
    TieBreaks m_tieBreaks;
    std::set<EntrantId> m_voided;
    bool m_isByScore;
    bool m_isPerMatch = false;
    /// Only if the standings go by score.
    std::map<EntrantId, Scored> m_scored;
};

bool ranksByScore(const Settings& settings);

/// Empty unless the field, or a table, cannot hold two entrants. With copies a game could be played by one.
QString twoEntrantsProblem(const PairingSetup& setup);
SettingSpec tableSizeSetting(const Game& game, int usual, const QString& help = {});
/// That setting, as far as the field and the game allow.
int tableSizeOf(const PairingSetup& setup);

/// Deals `seeds` into `count` hands, forward and then back, so that the hands are about equally strong.
std::vector<std::vector<EntrantId>> dealEvenly(std::span<const EntrantId> seeds, int count);

} // namespace ringside
