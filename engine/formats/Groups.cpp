#include "formats/Groups.h"

#include "formats/Points.h"

namespace ringside {

namespace {

class GroupsPairing : public Pairing {
public:
    GroupsPairing(const Format& format, const std::vector<PairingSetup>& groups) {
        for (const PairingSetup& group : groups)
            m_groups.push_back(format.start(group));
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
