#include "core/Text.h"
#include "formats/GauntletPairing.h"
#include "formats/Points.h"
#include "stats/CrossTable.h"

namespace ringside {
namespace {

class PooledGauntletPairing : public Pairing {
public:
    PooledGauntletPairing(const PairingSetup& setup, std::optional<StoppingRule> rule)
        : m_field(setup.field),
          m_size(tableSizeOf(setup)),
          m_planned(setup.settings->integer("repeats") * rivals()),
          m_rule(rule) {}

    std::vector<ScheduledMatch> nextMatches() override {
        std::vector<ScheduledMatch> tables;
        for (const qint64 end = std::min(m_planned, m_scheduled + safeMatches()); m_scheduled < end;
             ++m_scheduled) {
            const auto [repeat, rival] = std::div(static_cast<int>(m_scheduled), static_cast<int>(rivals()));
            // A larger table is filled with the rivals who follow.
            std::vector<EntrantId> seats{m_field.front()};
            for (int seat = 1; seat < m_size; ++seat)
                seats.push_back(m_field[1 + (rival + seat - 1) % rivals()]);
            std::ranges::rotate(seats, seats.begin() + repeat % m_size);
            tables.push_back({{0, Section::Main, repeat + 1, rival}, seats});
        }
        return tables;
    }

    bool plansAhead() const override { return !m_rule; }

    void record(const MatchResult& result) override {
        const std::vector<Finish> finishes = finishesOf(result);
        const auto rankOf = [&](EntrantId entrant) {
            return std::ranges::find(finishes, entrant, &Finish::entrant)->rank;
        };
        const EntrantId rival = m_field[1 + result.slot.table];
        m_record.add(rankOf(m_field.front()), rankOf(rival));
        m_rivals[rival].add(rankOf(rival), rankOf(m_field.front()));
    }

    EntrantId challenger() const override { return m_field.front(); }

    std::vector<Standing> standings() const override {
        const auto recordOf = [this](EntrantId entrant) {
            const auto rival = m_rivals.find(entrant);
            const HeadToHead against = rival == m_rivals.end() ? HeadToHead() : rival->second;
            return entrant == m_field.front() ? m_record : against;
        };
        std::vector<Standing> standings;
        standings.reserve(m_field.size());
        for (const EntrantId entrant : m_field)
            standings.push_back({entrant, 1, entrant == m_field.front() ? note() : Keyword(),
                                 gauntletFigures(recordOf(entrant), recordOf(entrant).lead())});
        rankStandings(standings, [&](EntrantId entrant) { return recordOf(entrant).score(); });
        return standings;
    }

    qint64 expectedMatches() const override {
        return evidence() == Evidence::Undecided ? m_planned : m_record.played();
    }

private:
    using Evidence = StoppingRule::Evidence;

    qint64 rivals() const { return std::ssize(m_field) - 1; }
    Evidence evidence() const { return m_rule ? m_rule->evidence(m_record) : Evidence::Undecided; }

    qint64 safeMatches() const { return m_rule ? m_rule->safeMatches(m_record) : 1024; }

    Keyword note() const {
        return m_rule ? stoppingNote(*m_rule, evidence(), m_record.played() < m_planned)
                      : Keyword{"challenger", Text::tr("Challenger")};
    }

    std::vector<EntrantId> m_field;
    int m_size;
    qint64 m_planned;
    qint64 m_scheduled = 0;
    std::optional<StoppingRule> m_rule;
    HeadToHead m_record;
    std::map<EntrantId, HeadToHead> m_rivals;
};

} // namespace

std::unique_ptr<Pairing> pooledGauntletPairing(const PairingSetup& setup, std::optional<StoppingRule> rule) {
    return std::make_unique<PooledGauntletPairing>(setup, rule);
}

} // namespace ringside
