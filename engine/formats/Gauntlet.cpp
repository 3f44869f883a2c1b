#include "formats/Gauntlet.h"

#include "core/Error.h"
#include "core/Text.h"
#include "formats/Points.h"
#include "stats/CrossTable.h"

namespace ringside {
namespace {

using Evidence = StoppingRule::Evidence;

std::optional<StoppingRule> stoppingRuleOf(const QString& text) {
    if (text.isEmpty())
        return std::nullopt;
    std::array<bool, 2> areNumbers{};
    const StoppingRule rule{text.section(u',', 0, 0).toDouble(areNumbers.data()),
                            text.section(u',', 1).toDouble(&areNumbers[1])};
    if (areNumbers[0] && areNumbers[1] && rule.lowerElo >= -1000 && rule.lowerElo < rule.higherElo &&
        rule.higherElo <= 1000)
        return rule;
    throw UsageError(
        Text::tr(
            "sprt needs two Elo differences from -1000 to 1000, the lower first, such as 0,20; not \"%1\".")
            .arg(text));
}

class GauntletPairing : public Pairing {
public:
    explicit GauntletPairing(const PairingSetup& setup)
        : m_field(setup.field),
          m_size(tableSizeOf(setup)),
          m_planned(setup.settings->integer("repeats") * rivals()),
          m_rule(stoppingRuleOf(setup.settings->text("sprt"))) {}

    std::vector<Table> nextTables() override {
        std::vector<Table> tables;
        for (const qint64 end = std::min(m_planned, m_scheduled + safeMatches()); m_scheduled < end;
             ++m_scheduled) {
            const auto [repeat, rival] = std::div(static_cast<int>(m_scheduled), static_cast<int>(rivals()));
            // A larger table is filled with the rivals who follow.
            std::vector<EntrantId> seats{m_field.front()};
            for (int seat = 1; seat < m_size; ++seat)
                seats.push_back(m_field[1 + (rival + seat - 1) % rivals()]);
            std::ranges::rotate(seats, seats.begin() + repeat % m_size);
            tables.push_back({{0, Stage::Main, repeat + 1, rival}, seats});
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

    std::vector<Place> places() const override {
        const auto recordOf = [this](EntrantId entrant) {
            const auto rival = m_rivals.find(entrant);
            const HeadToHead against = rival == m_rivals.end() ? HeadToHead() : rival->second;
            return entrant == m_field.front() ? m_record : against;
        };
        std::vector<Place> places;
        for (const EntrantId entrant : m_field) {
            const HeadToHead::Lead lead = recordOf(entrant).lead();
            places.push_back({entrant,
                              1,
                              entrant == m_field.front() ? note() : Term(),
                              {recordOf(entrant).score(), Figure{std::round(lead.elo * 10) / 10 + 0.0},
                               Figure{std::round(lead.margin * 10) / 10}, lead.chanceOfBeingBetter}});
        }
        rankPlaces(places, [&](EntrantId entrant) { return recordOf(entrant).score(); });
        return places;
    }

    qint64 expectedMatches() const override {
        return evidence() == Evidence::Undecided ? m_planned : m_record.played();
    }

private:
    qint64 rivals() const { return std::ssize(m_field) - 1; }
    Evidence evidence() const { return m_rule ? m_rule->evidence(m_record) : Evidence::Undecided; }

    /// How many can be played at once without passing the one at which the evidence is in, even if all go the
    /// same way.
    qint64 safeMatches() const {
        if (!m_rule)
            return 1024;
        const auto [won, drawn, lost] = m_record;
        const auto staysOpenAfter = [&, won = won, drawn = drawn, lost = lost](int more) {
            const std::array extremes{HeadToHead{won + more, drawn, lost},
                                      HeadToHead{won, drawn + more, lost},
                                      HeadToHead{won, drawn, lost + more}};
            return std::ranges::all_of(extremes, [this](const HeadToHead& record) {
                return m_rule->evidence(record) == Evidence::Undecided;
            });
        };
        int safe = 0;
        for (int matches = 1; matches <= 256 && staysOpenAfter(matches - 1); matches *= 2)
            safe = matches;
        return safe;
    }

    Term note() const {
        if (!m_rule)
            return {"challenger", Text::tr("Challenger")};
        const QString lower = QString::number(m_rule->lowerElo);
        const QString higher = QString::number(m_rule->higherElo);
        if (evidence() == Evidence::ForHigher)
            return {"sprt accepted", Text::tr("Its lead is more than %1 Elo").arg(lower)};
        if (evidence() == Evidence::ForLower)
            return {"sprt rejected", Text::tr("Its lead is less than %1 Elo").arg(higher)};
        return {"sprt undecided", m_record.played() < m_planned
                                      ? Text::tr("Not decided yet")
                                      : Text::tr("Not decided, for want of repeats")};
    }

    std::vector<EntrantId> m_field;
    int m_size;
    qint64 m_planned;
    qint64 m_scheduled = 0;
    std::optional<StoppingRule> m_rule;
    HeadToHead m_record;
    std::map<EntrantId, HeadToHead> m_rivals;
};

class Gauntlet : public Format {
public:
    QString name() const override { return "gauntlet"; }
    QString title() const override { return Text::tr("Gauntlet"); }
    QString description() const override {
        return Text::tr("The first entrant meets each of the others. It answers: is my new version better?");
    }
    SettingSpecs settings(const Game& game) const override {
        return {SettingSpec::integer("repeats", 1, 1, 1'000'000, Text::tr("Repeats"),
                                     Text::tr("How often it meets each of them, at most.")),
                SettingSpec::words("sprt", {}, Text::tr("Stop early"),
                                   Text::tr("Two Elo leads, such as 0,20. It stops once the matches show "
                                            "which is nearer the truth. Give it many repeats."),
                                   stoppingRuleOf),
                tableSizeSetting(game, 2)};
    }
    bool crownsWinner() const override { return false; }
    QString problem(const PairingSetup& setup) const override { return twoEntrantsProblem(setup); }
    std::vector<Column> figures() const override {
        return {{"share", Text::tr("Share"), Column::Kind::Number},
                {"elo", Text::tr("Elo"), Column::Kind::Number},
                {"elo_margin", Text::tr("±"), Column::Kind::Number},
                {"chance_better", Text::tr("Chance better"), Column::Kind::Number}};
    }
    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        return std::make_unique<GauntletPairing>(setup);
    }
};

} // namespace

const Format& gauntlet() {
    static const Gauntlet instance;
    return instance;
}

} // namespace ringside
