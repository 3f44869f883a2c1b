#include "formats/BestOf.h"

#include "core/Text.h"

#include <map>

namespace ringside {

namespace {

class BestOfPairing : public Pairing {
public:
    BestOfPairing(std::unique_ptr<EliminationPairing> bracket, const PairingSetup& setup)
        : m_bracket(std::move(bracket)),
          m_length(setup.settings->integer("best-of")),
          m_replays(setup.settings->integer("replays")),
          m_seed(setup.seed) {}

    std::vector<ScheduledMatch> nextMatches() override {
        std::vector<ScheduledMatch> tables;
        if (!m_open.empty()) {
            for (const auto& [table, index] : m_open)
                tables.push_back(nextMatchOf(m_series[index]));
            return tables;
        }
        for (ScheduledMatch& table : tables = m_bracket->nextMatches()) {
            // Those only decide the seeding.
            if (table.slot.section == Section::Main)
                continue;
            m_open[{table.slot.section, table.slot.table}] = m_series.size();
            m_series.push_back({table.slot, table.entrants, table.isBye});
            if (m_length > 1 && !table.isBye)
                table = nextMatchOf(m_series.back());
        }
        return tables;
    }

    void record(const MatchResult& result) override {
        if (result.slot.section == Section::Main) {
            m_bracket->record(result);
            return;
        }
        const auto open = m_open.find({result.slot.section, result.slot.table});
        Series& series = m_series[open->second];
        series.matches.push_back(result.slot.number);
        series.slot.number = series.matches.front();
        series.wasTossed = result.decidedBy == DecidedBy::Coin;
        if (m_length == 1 || series.isBye) {
            series.result = result;
            series.winners = {result.seats[result.winner().value()].entrant};
            m_bracket->record(result);
        } else if (!addToSeries(series, result)) {
            return;
        }
        m_open.erase(open);
    }

    std::vector<Standing> standings() const override { return m_bracket->standings(); }
    std::span<const Series> series() const override { return m_series; }
    QString roundName(int round) const override { return m_bracket->roundName(round); }

    qint64 expectedMatches() const override {
        const qint64 shortest = m_length / 2 + 1;
        qint64 beyondShortest = m_beyondShortest;
        for (const auto& [table, index] : m_open)
            beyondShortest += std::max<qint64>(std::ssize(m_series[index].matches) + 1 - shortest, 0);
        return m_bracket->expectedMatches() + m_bracket->expectedTables() * (shortest - 1) + beyondShortest;
    }

private:
    ScheduledMatch nextMatchOf(const Series& series) const {
        ScheduledMatch table{series.slot, series.entrants};
        table.slot.deal = static_cast<int>(series.matches.size());
        // A lot says who begins. Otherwise, where the first seat always wins, so would the bot listed first.
        const int lot = Random(matchSeed(m_seed, SeedPurpose::Pairing, series.slot, 1)).below(2);
        std::swap(table.entrants[0], table.entrants[(lot + table.slot.deal) % 2]);
        if (table.slot.deal == m_length)
            table.replays = m_replays;
        return table;
    }

    /// True if that has decided it.
    bool addToSeries(Series& series, const MatchResult& result) {
        series.points.resize(2);
        const std::optional<EntrantId> winner = result.winningEntrant();
        for (const SeatResult& seat : result.seats) {
            const double draw = !winner && seat.verdict == Verdict::Ok ? 0.5 : 0;
            series.points[seat.entrant == series.entrants[0] ? 0 : 1] += winner == seat.entrant ? 1 : draw;
        }
        const auto played = static_cast<int>(series.matches.size());
        const double lead = series.points[0] - series.points[1];
        if (played <= m_length && std::abs(lead) <= m_length - played)
            return false;
        const bool firstWins = played > m_length
                                   ? result.seats[result.winner().value()].entrant == series.entrants[0]
                                   : lead > 0;
        series.winners = {series.entrants[firstWins ? 0 : 1]};
        m_beyondShortest += played - (m_length / 2 + 1);
        MatchResult whole = MatchResult::unplayed({series.slot, series.entrants});
        whole.seats[firstWins ? 1 : 0].rank = 2;
        m_bracket->record(whole);
        return true;
    }

    std::unique_ptr<EliminationPairing> m_bracket;
    int m_length;
    int m_replays;
    Seed m_seed;
    std::vector<Series> m_series;
    /// The places among those of the round's undecided ones, by section and table.
    std::map<std::pair<Section, int>, std::size_t> m_open;
    /// What the decided ones have played more than the shortest series.
    qint64 m_beyondShortest = 0;
};

} // namespace

SettingSpec bestOfSetting() {
    return SettingSpec::integer(
        "best-of", 1, 1, 999, Text::tr("Best of"),
        Text::tr("With 5, each pair plays up to five matches, swapping seats, until one cannot be caught. "
                 "Use more than 1 if moving first is an advantage."));
}

std::unique_ptr<Pairing> playedAsSeries(std::unique_ptr<EliminationPairing> bracket,
                                        const PairingSetup& setup) {
    return std::make_unique<BestOfPairing>(std::move(bracket), setup);
}

} // namespace ringside
