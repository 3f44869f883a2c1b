#pragma once

#include "formats/Format.h"
#include "stats/CrossTable.h"

#include <map>
#include <span>

namespace ringside {

/// The rules that part entrants who are level, in the order that the setting `tie-breaks` gives them.
class TieBreaks {
public:
    enum class Rule : std::uint8_t {
        HeadToHead,
        Wins,
        Score,
        ScoreDifference,
        Buchholz,
        SonnebornBerger,
        Forfeits,
        Lot
    };

    explicit TieBreaks(const PairingSetup& setup);
    static SettingSpec setting();
    static Keyword keywordOf(Rule rule);

    bool isEmpty() const { return m_rules.empty(); }
    void add(const MatchResult& result);
    /// `standings` are ranked. Some rules go by the opponents' `points`.
    void apply(std::span<Standing> standings, const std::function<qint64(EntrantId)>& points) const;

private:
    struct Record {
        int wins = 0;
        int forfeits = 0;
        Total score = 0;
        Total difference = 0;
    };

    Total valueOf(Rule rule, EntrantId entrant, const std::set<EntrantId>& level,
                  const std::function<qint64(EntrantId)>& points) const;
    void part(std::span<Standing> level, const std::function<qint64(EntrantId)>& points) const;

    std::vector<Rule> m_rules;
    Seed m_seed;
    CrossTable m_meetings;
    std::map<EntrantId, Record> m_records;
};

/// Gives every one of the ranked `standings` a rank of its own.
void breakTiesByLot(std::span<Standing> standings, Seed seed);

} // namespace ringside
