#include "formats/Baselines.h"

#include "core/Text.h"
#include "formats/Points.h"

namespace ringside {

namespace {

struct Roles {
    explicit Roles(const PairingSetup& setup)
        : fillers(setup.field.end() - setup.fillers, setup.field.end()) {
        for (const EntrantId entrant : std::span(setup.field).first(setup.field.size() - setup.fillers))
            (setup.guests.contains(entrant) ? guests : students).push_back(entrant);
    }

    std::vector<EntrantId> students;
    std::vector<EntrantId> guests;
    std::vector<EntrantId> fillers;
};

/// A round is one guest's matches.
class BaselinePairing : public Pairing {
public:
    explicit BaselinePairing(const PairingSetup& setup)
        : m_roles(setup),
          m_allGuests(setup.guests),
          m_voided(setup.voided),
          m_repeats(setup.settings->integer("repeats")),
          m_points(setup, 2 + setup.fillers) {
        for (int guest = 0; guest < std::ssize(m_roles.guests); ++guest)
            addMeetingsOf(guest, m_roles.students);
    }

    std::vector<ScheduledMatch> nextMatches() override {
        constexpr std::size_t enoughAtOnce = 1024;
        std::vector<ScheduledMatch> tables;
        for (; m_planned < expectedMatches() && tables.size() < enoughAtOnce; ++m_planned) {
            const auto [student, guest] = m_meetings[m_planned / m_repeats];
            std::vector<EntrantId> seats{student, m_roles.guests[guest]};
            seats.insert(seats.end(), m_roles.fillers.begin(), m_roles.fillers.end());
            tables.push_back(baselineMatch({.round = guest + 1}, std::move(seats),
                                           static_cast<int>(m_planned % m_repeats)));
        }
        return tables;
    }

    bool plansAhead() const override { return true; }
    bool takesLatecomers() const override { return true; }
    void record(const MatchResult& result) override { m_points.add(result); }
    qint64 expectedMatches() const override { return m_repeats * std::ssize(m_meetings); }

    void apply(const Change& change) override {
        if (change.voidsResults())
            m_gone.insert(change.entrant);
        if (change.kind != Change::Kind::Join)
            return;
        m_points.addEntrant(change.entrant);
        if (m_allGuests.contains(change.entrant)) {
            m_roles.guests.push_back(change.entrant);
            addMeetingsOf(static_cast<int>(m_roles.guests.size()) - 1, m_roles.students);
            return;
        }
        m_roles.students.push_back(change.entrant);
        for (int guest = 0; guest < std::ssize(m_roles.guests); ++guest)
            addMeetingsOf(guest, {change.entrant});
    }

    std::vector<Standing> standings() const override {
        std::vector<Standing> standings = m_points.standings();
        std::erase_if(standings, [this](const Standing& place) {
            return std::ranges::count(m_roles.guests, place.entrant) +
                       std::ranges::count(m_roles.fillers, place.entrant) >
                   0;
        });
        m_points.rank(standings);
        const int rank = static_cast<int>(standings.size()) + 1;
        const auto addUnranked = [&](const std::vector<EntrantId>& entrants, const Keyword& note) {
            for (const EntrantId entrant : entrants) {
                if (std::ranges::count(m_voided, entrant) == 0)
                    standings.push_back({.entrant = entrant,
                                         .rank = rank,
                                         .note = note,
                                         .figures = {Cell()},
                                         .isContender = false});
            }
        };
        addUnranked(m_roles.guests, {"baseline", Text::tr("Baseline")});
        addUnranked(m_roles.fillers, {fillerNote.toString(), Text::tr("Filler (not rated)")});
        return standings;
    }

private:
    void addMeetingsOf(int guest, const std::vector<EntrantId>& students) {
        for (const EntrantId student : students) {
            if (!m_gone.contains(student) && !m_gone.contains(m_roles.guests[guest]))
                m_meetings.emplace_back(student, guest);
        }
    }

    Roles m_roles;
    std::set<EntrantId> m_allGuests;
    std::vector<EntrantId> m_voided;
    /// Those of them that have been ruled on so far.
    std::set<EntrantId> m_gone;
    /// A student, and a guest's index.
    std::vector<std::pair<EntrantId, int>> m_meetings;
    qint64 m_repeats;
    Points m_points;
    qint64 m_planned = 0;
};

class Baselines : public Format {
public:
    QString name() const override { return "baselines"; }
    QString title() const override { return Text::tr("Against baselines"); }
    QString description() const override {
        return Text::tr("Each student's bot plays your own bots and the built-in ones that you add, and no "
                        "classmate. All get the same deals.");
    }
    SettingSpecs settings(const Game& game) const override {
        return Points::settings(
            {SettingSpec::integer(
                 "repeats", 100, 1, 1'000'000, Text::tr("Matches per baseline"),
                 Text::tr(
                     "How many times each student's bot plays each baseline. They swap seats each time.")),
             tableSizeSetting(
                 game, 2,
                 Text::tr("Beyond the student's bot and one baseline, random bots fill the seats."))});
    }
    bool hasBaselines() const override { return true; }
    bool hasAllMeet(const PairingSetup& /*setup*/, EntrantId /*guest*/) const override { return true; }
    std::vector<Column> figures() const override { return {Points::column()}; }

    QString problem(const PairingSetup& setup) const override {
        const Roles roles(setup);
        if (roles.guests.empty())
            return Text::tr("This format needs a baseline that can play. Add a built-in bot, or your own bot "
                            "as a guest (guest:PATH).");
        if (roles.students.empty())
            return Text::tr("This format needs a student's bot that can play, but all the bots are guests.");
        if (2 + setup.fillers < setup.seats.min)
            return Text::tr("The bots that fill the other seats cannot play. Check the first baseline.");
        return twoEntrantsProblem(setup);
    }

    std::unique_ptr<Pairing> start(const PairingSetup& setup) const override {
        return std::make_unique<BaselinePairing>(setup);
    }
};

} // namespace

ScheduledMatch baselineMatch(Slot slot, std::vector<EntrantId> seats, int index) {
    slot.deal = index / static_cast<int>(seats.size());
    slot.rotation = index % static_cast<int>(seats.size());
    std::ranges::rotate(seats, seats.begin() + slot.rotation);
    return {slot, std::move(seats)};
}

const Format& baselines() {
    static const Baselines instance;
    return instance;
}

} // namespace ringside
