#include "formats/StagedPairing.h"

#include "core/Text.h"
#include "formats/Groups.h"
#include "formats/Stages.h"
#include "formats/TieBreaks.h"

#include <map>

namespace ringside {

namespace {

int settingOr(const Settings& settings, const QString& name, int otherwise) {
    return settings.values().contains(name) ? settings.integer(name) : otherwise;
}

bool hasGroupColumn(const Format& staged, int stage) {
    return staged.stages()[stage]->takesGroups() && stage + 1 < std::ssize(staged.stages());
}

class StagedPairing : public Pairing {
public:
    StagedPairing(const Format& staged, PairingSetup setup) : m_format(staged), m_setup(std::move(setup)) {
        begin(StagePlan(staged, 0, m_setup, m_setup.field));
    }

    std::vector<ScheduledMatch> nextMatches() override {
        std::vector<ScheduledMatch> tables = m_stages.back().pairing->nextMatches();
        while (tables.empty() && m_awaited == 0 && beginNextStage())
            tables = m_stages.back().pairing->nextMatches();
        for (ScheduledMatch& table : tables)
            table.slot.stage = lastBegun();
        m_awaited += std::ssize(tables);
        return tables;
    }

    bool plansAhead() const override { return m_stages.back().pairing->plansAhead(); }

    void record(const MatchResult& result) override {
        m_stages.back().pairing->record(result);
        m_hasLaterResults |= result.slot.stage > 0;
        --m_awaited;
    }

    bool takesLatecomers() const override {
        return !m_hasLaterResults && m_stages.front().pairing->takesLatecomers();
    }

    void apply(const Change& change) override {
        if (!takesLatecomers())
            return;
        // The next stage is seeded again.
        if (change.kind == Change::Kind::Join && lastBegun() > 0) {
            m_stages.erase(m_stages.begin() + 1, m_stages.end());
            m_awaited = 0;
        }
        m_laterMatches.reset();
        m_stages.front().pairing->apply(change);
    }

    /// Whoever went further ranks higher.
    std::vector<Standing> standings() const override {
        std::map<EntrantId, Standing> places;
        std::map<EntrantId, std::tuple<bool, int, int>> merits;
        std::size_t firstFigure = 0;
        const std::size_t figures = m_format.figures().size();
        for (int stage = 0; stage <= lastBegun(); ++stage) {
            for (Standing& own : stage < lastBegun() ? std::vector(m_stages[stage].finalStandings)
                                                     : m_stages[stage].pairing->standings()) {
                merits[own.entrant] = {own.isContender, stage, -own.rank};
                if (hasGroupColumn(m_format, stage))
                    own.figures.emplace(own.figures.begin(), own.group ? groupName(*own.group) : QString());
                if (stage < lastBegun() && own.isContender)
                    own.note = {QString("out in stage %1").arg(stage + 1),
                                Text::tr("Out in stage %1").arg(stage + 1)};
                std::vector<Cell> all = std::move(places[own.entrant].figures);
                all.resize(figures);
                std::ranges::move(own.figures, all.begin() + static_cast<std::ptrdiff_t>(firstFigure));
                own.figures = std::move(all);
                own.group.reset();
                places[own.entrant] = std::move(own);
            }
            firstFigure += figuresOfStage(m_format, stage).size();
        }
        std::vector<Standing> standings;
        standings.reserve(places.size());
        for (auto& [entrant, place] : places)
            standings.push_back(std::move(place));
        rankStandings(standings, [&](EntrantId entrant) { return merits.at(entrant); });
        return standings;
    }

    qint64 expectedMatches() const override {
        if (!m_laterMatches)
            m_laterMatches = matchesOfLaterStages();
        qint64 matches = *m_laterMatches;
        for (const Begun& stage : m_stages)
            matches += stage.pairing->expectedMatches();
        return matches;
    }

    const Pairing* stage(int index) const override {
        return index <= lastBegun() ? m_stages[index].pairing.get() : nullptr;
    }

private:
    struct Begun {
        StagePlan plan;
        std::unique_ptr<Pairing> pairing;
        std::vector<Standing> finalStandings;
    };

    int lastBegun() const { return static_cast<int>(m_stages.size()) - 1; }

    void begin(const StagePlan& plan) {
        m_stages.push_back({plan, plan.start()});
        m_laterMatches.reset();
    }

    bool beginNextStage() {
        if (m_stages.size() == m_format.stages().size())
            return false;
        Begun& ended = m_stages.back();
        ended.finalStandings = ended.pairing->standings();
        const StagePlan next(m_format, lastBegun() + 1, m_setup, ended.plan.qualifiers(ended.finalStandings));
        // Guests may have taken so many places that too few students are left.
        if (!next.problem().isEmpty()) {
            m_laterMatches = 0;
            return false;
        }
        begin(next);
        return true;
    }

    qint64 matchesOfLaterStages() const {
        qint64 matches = 0;
        StagePlan plan = m_stages.back().plan;
        for (int stage = lastBegun() + 1; stage < std::ssize(m_format.stages()); ++stage) {
            plan = StagePlan(m_format, stage, m_setup, plan.likelyQualifiers());
            if (!plan.problem().isEmpty())
                break;
            matches += plan.start()->expectedMatches();
        }
        return matches;
    }

    const Format& m_format;
    PairingSetup m_setup;
    std::vector<Begun> m_stages;
    qint64 m_awaited = 0;
    bool m_hasLaterResults = false;
    mutable std::optional<qint64> m_laterMatches;
};

} // namespace

StagePlan::StagePlan(const Format& staged, int stage, const PairingSetup& whole,
                     std::vector<EntrantId> qualified)
    : format(staged.stages()[stage]),
      advancesOnlyStudents(format->hasBaselines() || (stage + 1 < std::ssize(staged.stages()) &&
                                                      staged.stages()[stage + 1]->hasBaselines())) {
    Settings own = settingsOfStage(*whole.settings, stage);
    if (stage > 0)
        own.reset({.name = "seeding", .defaultValue = "entry"});
    settings = std::make_shared<const Settings>(std::move(own));

    PairingSetup setup = whole;
    setup.settings = settings.get();
    setup.field = std::move(qualified);
    setup.isSeeded = stage > 0;
    if (stage > 0)
        setup.seed = deriveSeed(whole.seed, SeedPurpose::Pairing, {-3, stage});
    if (format->hasBaselines()) {
        std::erase_if(setup.field, [&](EntrantId entrant) { return whole.guests.contains(entrant); });
        std::ranges::copy_if(whole.field, std::back_inserter(setup.field),
                             [&](EntrantId entrant) { return whole.guests.contains(entrant); });
    } else if (stage == 0) {
        setup.field.resize(setup.field.size() - whole.fillers);
    }
    setup.fillers = format->hasBaselines() ? whole.fillers : 0;
    groups = groupsOf(setup, hasGroupColumn(staged, stage) ? settings->integer("groups") : 1);
}

QString StagePlan::problem() const {
    for (const PairingSetup& group : groups) {
        const auto size = static_cast<int>(group.field.size());
        const int needed = std::max(group.seats.min, 2);
        if (size < needed)
            return groups.size() > 1
                       ? Text::tr(
                             "Each group needs at least %1 bots, but one would have %2. Use fewer groups.")
                             .arg(needed)
                             .arg(size)
                       : Text::tr("It needs at least %1 bots, but would have %2.").arg(needed).arg(size);
        if (format->seatsEveryoneTogether() && size > group.seats.max)
            return Text::tr("One match can have at most %1 bots, but it would have %2.")
                .arg(group.seats.max)
                .arg(size);
        if (QString problem = format->problem(group); !problem.isEmpty())
            return problem;
    }
    return {};
}

std::unique_ptr<Pairing> StagePlan::start() const {
    return playedInGroups(*format, groups);
}

std::vector<EntrantId> StagePlan::qualifiers(std::vector<Standing>& standings) const {
    const int wanted = settingOr(*settings, "advance", 0);
    const auto count = static_cast<int>(groups.size());
    // By place in the group, and then by group.
    std::map<std::pair<int, int>, EntrantId> seeds;
    for (int group = 0; group < count; ++group) {
        std::vector<Standing> order;
        std::ranges::copy_if(standings, std::back_inserter(order), [&](const Standing& place) {
            return place.group.value_or(0) == group && place.isContender &&
                   !(advancesOnlyStudents && groups[group].guests.contains(place.entrant));
        });
        const int going =
            std::min(wanted > 0 ? wanted : static_cast<int>(order.size()), static_cast<int>(order.size()));
        const int rankAtCut =
            going > 0 && going < std::ssize(order) && order[going - 1].rank == order[going].rank
                ? order[going].rank
                : 0;
        breakTiesByLot(order, groups[group].seed);
        for (Standing& place : standings) {
            if (place.group.value_or(0) == group && place.rank == rankAtCut)
                place.tieBreak = TieBreaks::keywordOf(TieBreaks::Rule::Lot);
        }
        // With an odd number of groups, the same order in each place would have two of one group meet at
        // once.
        for (int place = 0; place < going; ++place)
            seeds[{place, (group + count % 2 * place * (count - 1)) % count}] = order[place].entrant;
    }
    std::vector<EntrantId> field;
    field.reserve(seeds.size());
    for (const auto& [seed, entrant] : seeds)
        field.push_back(entrant);
    return field;
}

std::vector<EntrantId> StagePlan::likelyQualifiers() const {
    std::vector<Standing> standings;
    for (int group = 0; group < std::ssize(groups); ++group) {
        for (const EntrantId entrant : groups[group].field)
            standings.push_back(
                {.entrant = entrant, .rank = static_cast<int>(standings.size()) + 1, .group = group});
    }
    return qualifiers(standings);
}

std::vector<Column> figuresOfStage(const Format& staged, int stage) {
    std::vector<Column> figures = staged.stages()[stage]->figures();
    if (hasGroupColumn(staged, stage))
        figures.insert(figures.begin(), {"group", Text::tr("Group"), Column::Kind::Words});
    return figures;
}

std::unique_ptr<Pairing> stagedPairing(const Format& staged, const PairingSetup& setup) {
    return std::make_unique<StagedPairing>(staged, setup);
}

} // namespace ringside
