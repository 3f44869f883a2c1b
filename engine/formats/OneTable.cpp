#include "formats/OneTable.h"

#include "core/Text.h"
#include "formats/TieBreaks.h"

#include <algorithm>
#include <map>

namespace ringside {
namespace {

class TablePairing : public Pairing {
public:
    explicit TablePairing(const PairingSetup& setup)
        : m_order(setup.field), m_repeats(setup.settings->integer("repeats")), m_tieBreaks(setup) {
        for (const EntrantId entrant : m_order)
            m_ranks[entrant] = {};
    }

    std::vector<ScheduledMatch> nextMatches() override {
        constexpr std::size_t maxAtOnce = 1024;
        std::vector<ScheduledMatch> tables;
        while (m_scheduled < m_repeats && tables.size() < maxAtOnce) {
            tables.push_back({{0, Section::Main, ++m_scheduled, 0}, m_order});
            std::ranges::rotate(m_order, m_order.begin() + 1);
        }
        return tables;
    }

    bool plansAhead() const override { return true; }

    void record(const MatchResult& result) override {
        m_tieBreaks.add(result);
        for (const SeatResult& seat : result.seats) {
            m_ranks[seat.entrant].sum += seat.rank;
            ++m_ranks[seat.entrant].count;
        }
    }

    std::vector<Standing> standings() const override {
        std::vector<Standing> standings;
        standings.reserve(m_ranks.size());
        for (const auto& [entrant, ranks] : m_ranks)
            standings.push_back({entrant, 1, {}, {ranks.count == 0 ? Cell() : ranks.mean()}});
        rankStandings(standings, [this](EntrantId entrant) { return -m_ranks.at(entrant).mean(); });
        m_tieBreaks.apply(standings, [this](EntrantId entrant) { return -m_ranks.at(entrant).sum; });
        return standings;
    }

    qint64 expectedMatches() const override { return m_repeats; }

private:
    struct Ranks {
        qint64 sum = 0;
        qint64 count = 0;

        double mean() const {
            return static_cast<double>(sum) / static_cast<double>(std::max<qint64>(count, 1));
        }
    };

    std::vector<EntrantId> m_order;
    int m_repeats;
    TieBreaks m_tieBreaks;
    int m_scheduled = 0;
    std::map<EntrantId, Ranks> m_ranks;
};

class OneTable : public Format {
public:
    QString name() const override { return "table"; }
    QString title() const override { return Text::tr("Free-for-all"); }
    QString description() const override {
        return Text::tr(
            "All the bots play in the same match, and are ranked by their average finishing position.");
    }
    bool seatsEveryoneTogether() const override { return true; }
    bool takesGroups() const override { return true; }
    bool hasAllMeet(const PairingSetup& /*setup*/, EntrantId /*guest*/) const override { return true; }

    SettingSpecs settings(const Game& /*game*/) const override {
        return {SettingSpec::integer("repeats", 1, 1, 1'000'000, Text::tr("Matches"),
                                     Text::tr("How many matches to play. The seats rotate after each one.")),
                TieBreaks::setting()};
    }

    std::vector<Column> figures() const override {
        return {{"mean_rank", Text::tr("Avg. rank"), Column::Kind::Number}};
    }
    QString roundTitle() const override { return Text::tr("Repeat"); }
    QString roundName(int round) const override { return Text::tr("repeat %1").arg(round); }

    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        return std::make_unique<TablePairing>(setup);
    }
};

} // namespace

const Format& oneTable() {
    static const OneTable instance;
    return instance;
}

} // namespace ringside
