#include "formats/GauntletPairing.h"

#include "core/Text.h"
#include "formats/Gauntlet.h"
#include "formats/Points.h"
#include "stats/CrossTable.h"

#include <cmath>

namespace ringside {
namespace {

class GauntletPairing : public Pairing {
public:
    GauntletPairing(const PairingSetup& setup, std::optional<StoppingRule> rule)
        : m_settings(*setup.settings),
          m_seed(setup.seed),
          m_challenger(setup.field.front()),
          m_rivalOrder(setup.field.begin() + 1, setup.field.end() - setup.fillers),
          m_fillers(setup.field.end() - setup.fillers, setup.field.end()),
          m_size(tableSizeOf(setup)),
          m_repeats(m_settings.integer("repeats")),
          m_rule(rule) {
        for (const EntrantId entrant : m_rivalOrder)
            m_rivals[entrant] = {};
    }

    std::vector<ScheduledMatch> nextMatches() override {
        constexpr std::size_t enoughAtOnce = 1024;
        std::vector<ScheduledMatch> tables;
        if (std::ranges::none_of(m_rivalOrder, [this](EntrantId rival) { return isOpen(rival); }))
            return tables;
        // The matches that each rival is given here, whose results are still to come.
        std::map<EntrantId, int> planned;
        for (; m_repeat < m_repeats && tables.size() < enoughAtOnce; moveOn()) {
            const EntrantId rival = m_rivalOrder[m_next];
            if (!isOpen(rival))
                continue;
            if (m_rule && planned[rival] >= safeMatchesOf(m_rivals.at(rival)))
                break;
            tables.push_back({{0, Section::Main, m_repeat + 1, m_next}, nextSeats()});
            for (const EntrantId entrant : tables.back().entrants)
                ++planned[entrant];
        }
        m_scheduled += std::ssize(tables);
        return tables;
    }

    bool plansAhead() const override { return !m_rule; }

    // A match counts against every rival at the table, as it does in the cross table.
    void record(const MatchResult& result) override {
        const std::vector<Finish> finishes = finishesOf(result);
        const Finish& challenger = *std::ranges::find(finishes, m_challenger, &Finish::entrant);
        for (const Finish& finish : finishes) {
            const auto known = m_rivals.find(finish.entrant);
            if (known == m_rivals.end())
                continue;
            Rival& rival = known->second;
            addMeeting(m_record, challenger, finish);
            addMeeting(rival.own, finish, challenger);
            if (!challenger.hasForfeited || !finish.hasForfeited)
                rival.contested.add(challenger.rank, finish.rank);
            rival.safeMatches.reset();
            if (m_rule && rival.evidence == Evidence::Undecided)
                rival.evidence = m_rule->evidence(rival.contested);
        }
        ++m_played;
    }

    EntrantId challenger() const override { return m_challenger; }

    std::vector<Standing> standings() const override {
        std::vector<HeadToHead> records;
        records.reserve(m_rivalOrder.size());
        for (const EntrantId rival : m_rivalOrder)
            records.push_back(m_rivals.at(rival).contested);
        const std::vector<HeadToHead::Lead> leads = fitLeads(records, m_settings.integer("prior"));
        // A large lead over a weak rival must not hide that another is better.
        const HeadToHead::Lead leastLead = std::ranges::min(leads, {}, &HeadToHead::Lead::elo);
        std::vector<Standing> standings{
            {m_challenger, 1, challengerNote(), gauntletFigures(m_record, leastLead)}};
        for (int index = 0; const EntrantId entrant : m_rivalOrder) {
            const Rival& rival = m_rivals.at(entrant);
            const HeadToHead::Lead& lead = leads[index++];
            standings.push_back(
                {entrant, 1, noteOn(rival),
                 gauntletFigures(rival.own, {-lead.elo, lead.margin, 1 - lead.chanceOfBeingBetter})});
        }
        // The challenger stands below those who beat it, and above those whom it beat.
        rankStandings(standings, [this](EntrantId entrant) {
            return entrant == m_challenger
                       ? std::pair(-0.5, m_record.score())
                       : std::pair(-m_rivals.at(entrant).contested.score(), m_rivals.at(entrant).own.score());
        });
        for (const int rank = static_cast<int>(standings.size()) + 1; const EntrantId filler : m_fillers)
            standings.push_back({filler,
                                 rank,
                                 {fillerNote.toString(), Text::tr("Filler (not rated)")},
                                 std::vector<Cell>(GauntletChance + 1)});
        return standings;
    }

    qint64 expectedMatches() const override {
        qint64 matches = m_scheduled;
        for (int index = 0; index < std::ssize(m_rivalOrder); ++index)
            matches += isOpen(m_rivalOrder[index]) ? m_repeats - m_repeat - (index < m_next ? 1 : 0) : 0;
        return matches;
    }

private:
    using Evidence = StoppingRule::Evidence;

    struct Rival {
        /// The challenger's record against it, without the matches that both forfeited.
        HeadToHead contested;
        /// Its record against the challenger.
        HeadToHead own;
        /// It stands once it is in, though the rival may still fill a seat.
        Evidence evidence = Evidence::Undecided;
        std::optional<int> safeMatches;
    };

    bool isOpen(EntrantId rival) const { return m_rivals.at(rival).evidence == Evidence::Undecided; }
    bool hasRepeatsLeft() const { return m_played < m_scheduled || m_repeat < m_repeats; }

    int safeMatchesOf(Rival& rival) const {
        if (!rival.safeMatches)
            rival.safeMatches = m_rule->safeMatches(rival.contested);
        return *rival.safeMatches;
    }

    void moveOn() {
        m_next = (m_next + 1) % static_cast<int>(m_rivalOrder.size());
        m_repeat += m_next == 0 ? 1 : 0;
    }

    /// A larger table is filled with the rivals who follow, and then with the fillers.
    std::vector<EntrantId> nextSeats() const {
        std::vector<EntrantId> seats{m_challenger};
        for (int step = 0; step < std::min<qint64>(m_size - 1, std::ssize(m_rivalOrder)); ++step)
            seats.push_back(m_rivalOrder[(m_next + step) % m_rivalOrder.size()]);
        seats.insert(seats.end(), m_fillers.begin(), m_fillers.begin() + (m_size - std::ssize(seats)));
        // Rotating keeps each one's neighbours, and in Sevens that alone is worth 10 Elo. So once all have
        // had every seat, the order is drawn afresh.
        if (m_size > 2 && m_repeat >= m_size)
            Random(deriveSeed(m_seed, SeedPurpose::Pairing, {m_repeat / m_size, m_next})).shuffle(seats);
        std::ranges::rotate(seats, seats.begin() + m_repeat % m_size);
        return seats;
    }

    /// It is accepted only against all its rivals, and rejected against any.
    Keyword challengerNote() const {
        if (!m_rule)
            return {"challenger", Text::tr("Challenger")};
        const auto hasAny = [this](Evidence evidence) {
            return std::ranges::any_of(m_rivals,
                                       [&](const auto& rival) { return rival.second.evidence == evidence; });
        };
        const Evidence unlessRejected =
            hasAny(Evidence::Undecided) ? Evidence::Undecided : Evidence::ForHigher;
        const Evidence evidence = hasAny(Evidence::ForLower) ? Evidence::ForLower : unlessRejected;
        Keyword note = stoppingNote(*m_rule, evidence, hasRepeatsLeft());
        if (m_rivals.size() > 1 && evidence == Evidence::ForHigher)
            note.label = Text::tr("It leads every opponent by more than %1 Elo").arg(m_rule->lowerElo);
        else if (m_rivals.size() > 1 && evidence == Evidence::ForLower)
            note.label =
                Text::tr("Its lead over at least one opponent is less than %1 Elo").arg(m_rule->higherElo);
        return note;
    }

    Keyword noteOn(const Rival& rival) const {
        if (!m_rule || m_rivals.size() == 1)
            return {};
        if (rival.evidence == Evidence::ForHigher)
            return {"challenger accepted",
                    Text::tr("The challenger's lead is more than %1 Elo").arg(m_rule->lowerElo)};
        if (rival.evidence == Evidence::ForLower)
            return {"challenger rejected",
                    Text::tr("The challenger's lead is less than %1 Elo").arg(m_rule->higherElo)};
        return {"undecided", stoppingNote(*m_rule, rival.evidence, hasRepeatsLeft()).label};
    }

    const Settings& m_settings;
    Seed m_seed;
    EntrantId m_challenger;
    std::vector<EntrantId> m_rivalOrder;
    std::vector<EntrantId> m_fillers;
    int m_size;
    int m_repeats;
    std::optional<StoppingRule> m_rule;
    std::map<EntrantId, Rival> m_rivals;
    /// The challenger's, against all its rivals.
    HeadToHead m_record;
    /// The next table to be planned: its repeat, and its place in m_rivalOrder.
    int m_repeat = 0;
    int m_next = 0;
    qint64 m_scheduled = 0;
    qint64 m_played = 0;
};

} // namespace

std::unique_ptr<Pairing> gauntletPairing(const PairingSetup& setup, std::optional<StoppingRule> rule) {
    return std::make_unique<GauntletPairing>(setup, rule);
}

std::vector<Cell> gauntletFigures(const HeadToHead& record, const HeadToHead::Lead& lead) {
    return {record.score(), Figure{std::round(lead.elo * 10) / 10 + 0.0},
            Figure{std::round(lead.margin * 10) / 10}, lead.chanceOfBeingBetter};
}

Keyword stoppingNote(const StoppingRule& rule, StoppingRule::Evidence evidence, bool hasRepeatsLeft) {
    if (evidence == StoppingRule::Evidence::ForHigher)
        return {"sprt accepted", Text::tr("Its lead is more than %1 Elo").arg(rule.lowerElo)};
    if (evidence == StoppingRule::Evidence::ForLower)
        return {"sprt rejected", Text::tr("Its lead is less than %1 Elo").arg(rule.higherElo)};
    return {"sprt undecided",
            hasRepeatsLeft ? Text::tr("Not decided yet") : Text::tr("Not decided within the match limit")};
}

} // namespace ringside
