#include "formats/Groups.h"

#include "formats/Points.h"

namespace ringside {

namespace {

class GroupsPairing : public Pairing {
public:
    GroupsPairing(const Format& format, const std::vector<PairingSetup>& groups) {
        for (const PairingSetup& group : groups) {
            for (const EntrantId entrant : group.field)
                m_groupOf[entrant] = m_groups.size();
            m_sizes.push_back(group.field.size());
            m_groups.push_back(format.start(group));
        }
    }

    std::vector<ScheduledMatch> nextMatches() override {
        std::vector<ScheduledMatch> tables;
        for (int group = 0; group < std::ssize(m_groups); ++group) {
            for (ScheduledMatch& table : m_groups[group]->nextMatches())
                tables.emplace_back(std::move(table)).slot.group = group;
        }
        std::ranges::stable_sort(tables, {}, [](const ScheduledMatch& table) { return table.slot.round; });
        return tables;
    }

    bool plansAhead() const override { return m_groups.front()->plansAhead(); }
    bool takesLatecomers() const override { return m_groups.front()->takesLatecomers(); }

    /// A latecomer joins the group of the bot that it replaces, or else the smallest.
    void apply(const Change& change) override {
        if (change.kind == Change::Kind::Join) {
            const auto smallest = m_vacated.value_or(std::ranges::min_element(m_sizes) - m_sizes.begin());
            m_vacated.reset();
            ++m_sizes[smallest];
            m_groupOf[change.entrant] = smallest;
            m_groups[smallest]->apply(change);
        } else if (change.voidsResults() && m_groupOf.contains(change.entrant)) {
            const std::size_t group = m_groupOf.at(change.entrant);
            --m_sizes[group];
            m_groups[group]->apply(change);
            m_vacated = change.kind == Change::Kind::Replace ? std::optional(group) : std::nullopt;
        }
    }

    void record(const MatchResult& result) override { m_groups[result.slot.group]->record(result); }

    std::vector<Standing> standings() const override {
        std::vector<Standing> standings;
        for (int group = 0; group < std::ssize(m_groups); ++group) {
            for (Standing& place : m_groups[group]->standings())
                standings.emplace_back(std::move(place)).group = group;
        }
        return standings;
    }

    qint64 expectedMatches() const override {
        qint64 matches = 0;
        for (const std::unique_ptr<Pairing>& group : m_groups)
            matches += group->expectedMatches();
        return matches;
    }

private:
    std::vector<std::unique_ptr<Pairing>> m_groups;
    std::vector<std::size_t> m_sizes;
    std::map<EntrantId, std::size_t> m_groupOf;
    std::optional<std::size_t> m_vacated;
};

} // namespace

std::vector<PairingSetup> groupsOf(const PairingSetup& setup, int count) {
    if (count == 1)
        return {setup};
    std::vector<PairingSetup> groups;
    for (std::vector<EntrantId>& field : dealEvenly(setup.field, count)) {
        PairingSetup& group = groups.emplace_back(setup);
        group.field = std::move(field);
        group.seed = deriveSeed(setup.seed, SeedPurpose::Pairing, {-2, std::ssize(groups)});
    }
    return groups;
}

std::unique_ptr<Pairing> playedInGroups(const Format& format, const std::vector<PairingSetup>& groups) {
    return groups.size() == 1 ? format.start(groups.front())
                              : std::make_unique<GroupsPairing>(format, groups);
}

QString groupName(int group) {
    constexpr int letters = 26;
    return (group < letters ? QString() : groupName(group / letters - 1)) + QChar(u'A' + group % letters);
}

} // namespace ringside
