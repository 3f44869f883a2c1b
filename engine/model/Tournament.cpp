#include "model/Tournament.h"

#include "core/Error.h"
#include "core/Names.h"
#include "core/Text.h"
#include "model/CourseSettings.h"
#include "model/Fillers.h"
#include "model/Rubric.h"
#include "stats/CrossTable.h"

#include <QCryptographicHash>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace ringside {

std::vector<Entrant> remainingEntrants(std::vector<Entrant> entrants) {
    std::erase_if(entrants, [](const Entrant& entrant) {
        return entrant.absence != Absence::None || (isFiller(entrant) && entrant.ruling == Ruling::Rejected);
    });
    for (Entrant& entrant : entrants) {
        entrant.isChecked = entrant.isLatecomer = false;
        entrant.name = entrant.storedName();
        entrant.ownName.clear();
        if (std::exchange(entrant.submission.isExempt, false))
            entrant.submission.role = Submission::Role::Guest;
    }
    return entrants;
}

Tournament::Tournament(Rules rules, std::vector<Entrant> entrants, History history, Keeps keeps)
    : m_rules(std::make_unique<Rules>(std::move(rules))),
      m_entrants(std::move(entrants)),
      m_tallies(m_entrants.size()),
      m_history(std::move(history)) {
    for (const Action& action : m_history) {
        std::ranges::copy(action.changes, std::back_inserter(m_changes));
        std::ranges::copy(action.regrades, std::back_inserter(m_regrades));
    }
    for (const Change& change : m_changes) {
        if (change.voidsResults())
            m_voided.push_back(change.entrant);
        if (change.kind == Change::Kind::Disqualify)
            m_disqualified[change.entrant] = change.afterMatch;
    }
    for (const Action& action : m_history | std::views::reverse) {
        if (std::ranges::count(action.changes, Change::Kind::NewRules, &Change::kind) == 0)
            continue;
        SettingValues earlier = action.earlierSettings;
        std::erase_if(earlier, [this](const auto& setting) {
            return !m_rules->settings.values().contains(setting.first);
        });
        m_earlierRules.emplace(m_earlierRules.begin(), action.afterMatch,
                               std::make_unique<Rules>(rulesAfter(0).with(earlier)));
    }
    if (keeps == Keeps::Standings)
        m_results.keepOnlyLatest();
    if (isChecked() && fieldProblem().isEmpty())
        startSchedule();
}

const Rules& Tournament::rulesAt(int match) const {
    for (const auto& [lastMatch, rules] : m_earlierRules) {
        if (match <= lastMatch)
            return *rules;
    }
    return *m_rules;
}

PairingSetup Tournament::setupFor(std::vector<EntrantId> field, const Rules& rules) const {
    PairingSetup setup{std::move(field), rules.tableSize(), &rules.settings,
                       rules.seed,       rules.revision,    fillerCount()};
    setup.scoreScale = rules.game->scoreScale();
    setup.voided = m_voided;
    for (EntrantId entrant = 0; entrant < std::ssize(m_entrants); ++entrant) {
        if (!m_entrants[entrant].submission.isStudents())
            setup.guests.insert(setup.guests.end(), entrant);
    }
    return setup;
}

void Tournament::startSchedule() {
    const PairingSetup setup = setupFor(field(), rulesAfter(0));
    std::ranges::copy_if(setup.field, std::back_inserter(m_baselines), [&](EntrantId entrant) {
        return setup.guests.contains(entrant) && !isFiller(m_entrants[entrant]);
    });
    // Fillers first, then the other guests, and classmates only if a table still has empty seats.
    std::vector<EntrantId> seatFillers(setup.field.rbegin(), setup.field.rend());
    std::ranges::stable_partition(seatFillers,
                                  [&](EntrantId entrant) { return setup.guests.contains(entrant); });
    m_schedule =
        std::make_unique<Schedule>(m_rules->format->start(setup), rulesAfter(0).copies(),
                                   std::move(seatFillers), std::max(2 + setup.fillers, setup.seats.min));
    applyDueChanges();
}

QString Tournament::roundName(int stage, int round) const {
    const QString name = this->stage(stage) ? this->stage(stage)->roundName(round) : QString();
    return name.isEmpty() ? m_rules->format->stages().at(stage)->roundName(round) : name;
}

QString Tournament::roundName(const Slot& slot) const {
    if (slot.isUnranked())
        return slot.section == Section::Extra ? Text::tr("extra matches") : Text::tr("late matches");
    const QString name =
        slot.section == Section::Main && m_rules->format->stages().at(slot.stage)->hasBracket()
            ? Text::tr("seeding round")
            : roundName(slot.stage, slot.round);
    return m_rules->stageCount() == 1 ? name
                                      : Text::tr("stage %1, %2").arg(QString::number(slot.stage + 1), name);
}

History Tournament::scheduleHistory() const {
    History history;
    std::ranges::copy_if(m_history, std::back_inserter(history),
                         [](const Action& action) { return !action.changes.empty(); });
    return history;
}

QString Tournament::oddsInputHash() const {
    QStringList parts{QString::number(m_changes.size())};
    // Settings that came after format 1 count only once they are changed, so that stored odds stay valid.
    static const QStringList ofFormat1 =
        QString("admit build-time coin-loser copies deadline deals doubling draw-margin final-reset games "
                "grade-by grade-late grade-passed grade-submitted grade-tiers joins ladder-rounds lockstep "
                "memory min-played missing-grade move-time new-version opening pass-cost play-cost prior "
                "purely-random rank-by referee referee-folder referee-memory referee-protocol referee-seed "
                "referee-time repeats replays rotate-deals rounds seating seats seeding sprt start-score "
                "start-time swiss-rounds table-size term")
            .split(u' ');
    const Settings defaults = Rules(*m_rules->game, *m_rules->format, {}, 0).settings;
    for (const auto& [name, value] : m_rules->settings.values()) {
        if (ofFormat1.contains(name) && (name != u"rank-by" || m_rules->format->takesChanges()))
            parts << (QStringList{"grade-by", "missing-grade", "prior"}.contains(name) ? QString() : value);
        else if (value != defaults.text(name) && !QStringList{"names", "title", "about"}.contains(name))
            parts << name + u'=' + value;
    }
    for (const Entrant& entrant : m_entrants)
        parts << QString("%1 %2 %3")
                         .arg(int{plays(entrant)})
                         .arg(int{entrant.passes()})
                         .arg(entrant.submission.usedVersion) +
                     (entrant.submission.isExempt ? " exempt" : "");
    return QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

void Tournament::setWaitingMatches(std::vector<MatchRecord> matches) {
    for (const MatchRecord& match : matches) {
        if (!std::ranges::all_of(match.result.seats,
                                 [this](const SeatResult& seat) { return canSeat(seat); }))
            throw Error(
                Text::tr("Match %1 does not match the tournament's schedule.").arg(match.result.slot.number));
    }
    m_waitingMatches = std::move(matches);
}

void Tournament::amend(const Change& change) {
    m_changes.push_back(change);
    applyDueChanges();
}

void Tournament::changeRubric(const SettingValues& values) {
    SettingSpecs specs = rubricSettings();
    specs.push_back(purposeSetting());
    const Settings rubric(specs, values);
    SettingValues changed;
    for (const auto& [name, value] : values)
        changed[name] = rubric.text(name);
    Rules rules = m_rules->with(changed);
    if (const QString problem =
            values.contains("grade-baselines") ? rubricProblem(rules.settings) : QString();
        !problem.isEmpty())
        throw UsageError(problem);
    *m_rules = std::move(rules);
}

bool Tournament::counts(const MatchResult& result) const {
    return m_voided.empty() ||
           std::ranges::all_of(result.seats, [this](const SeatResult& seat) { return counts(seat.entrant); });
}

bool Tournament::isDisqualifiedAt(EntrantId entrant, int match) const {
    const auto ruling = m_disqualified.find(entrant);
    return ruling != m_disqualified.end() && match > ruling->second;
}

EntrantId Tournament::rankedAs(EntrantId entrant) const {
    for (const Change& change : m_changes | std::views::reverse) {
        if (change.kind == Change::Kind::Replace && !change.voidsResults() && change.opponent == entrant)
            entrant = change.entrant;
    }
    return entrant;
}

void Tournament::applyDueChanges() {
    for (; m_appliedChanges < m_changes.size() &&
           m_changes[m_appliedChanges].afterMatch == std::ssize(m_results);
         ++m_appliedChanges) {
        const Change& change = m_changes[m_appliedChanges];
        if (change.entrant < 0 || change.entrant >= std::ssize(m_entrants) || change.rounds < 0 ||
            change.rounds > maxMatches || change.opponent < 0 || change.opponent >= std::ssize(m_entrants) ||
            m_schedule->expectedMatches() > 2 * maxMatches)
            throw Error(Text::tr("A change after match %1 does not match the tournament's schedule.")
                            .arg(change.afterMatch));
        applyChange(change);
    }
}

void Tournament::applyChange(const Change& change) {
    if (change.kind == Change::Kind::NewRules) {
        const Rules& rules = rulesAfter(++m_rulesChanged);
        m_schedule->useSettingsOf(setupFor({}, rules), rules.copies());
    } else if (change.kind != Change::Kind::LateMatches) {
        m_schedule->apply(change);
    } else if (const auto guest = std::ranges::find(m_baselines, change.opponent);
               guest != m_baselines.end() && plays(m_entrants[change.entrant])) {
        m_schedule->addLateMatches(change, static_cast<int>(guest - m_baselines.begin()) + 1);
    }
    if (change.kind == Change::Kind::Join && !m_entrants[change.entrant].submission.isStudents())
        m_baselines.push_back(change.entrant);
    for (const Standing& place :
         change.kind == Change::Kind::NewVersion ? m_schedule->standings() : std::vector<Standing>()) {
        if (place.countsAfter == change.afterMatch)
            m_tallies[place.entrant] = {};
    }
}

QStringList Tournament::namesIn(const MatchResult& result) const {
    QStringList names;
    for (const SeatResult& seat : result.seats)
        names << nameOf(seat.entrant);
    return distinctNames(names);
}

bool Tournament::seatsPerson() const {
    return std::ranges::any_of(m_entrants, &BotSource::isPlayedByPerson, &Entrant::source);
}

bool Tournament::isChecked() const {
    return std::ranges::all_of(m_entrants, &Entrant::isChecked);
}

bool Tournament::plays(const Entrant& entrant) const {
    return entrant.isBuilt && entrant.ruling != Ruling::Rejected &&
           (entrant.status() != Status::Rejected || m_rules->settings.text("admit") == u"all");
}

bool Tournament::canSeat(const SeatResult& seat) const {
    if (seat.entrant < 0 || seat.entrant >= std::ssize(m_entrants))
        return false;
    const bool takesLatecomers = m_rules->game->takesLatecomers() && m_rules->format->seatsEveryoneTogether();
    return !seat.lateAfter ||
           (takesLatecomers && *seat.lateAfter >= 0 && *seat.lateAfter < std::numeric_limits<int>::max());
}

void Tournament::record(const MatchResult& result, const std::vector<Entrant>& latecomers) {
    m_entrants.insert(m_entrants.end(), latecomers.begin(), latecomers.end());
    const auto isKnown = [this](const SeatResult& seat) { return canSeat(seat); };
    if (!m_schedule || std::ssize(result.seats) > m_rules->game->seats().max ||
        !std::ranges::all_of(result.seats, isKnown))
        throw Error(Text::tr("Match %1 does not match the tournament's schedule.").arg(result.slot.number));
    m_schedule->record(result);
    m_results.append(result);
    const bool isCounted = counts(result);
    if (isCounted)
        recordAgainstGuests(result);
    m_tallies.resize(m_entrants.size());
    // An entrant's seats are side by side.
    for (EntrantId before = -1; const SeatResult& seat : result.seats) {
        if (std::exchange(before, seat.entrant) != seat.entrant && isCounted && !result.slot.isUnranked())
            m_tallies[seat.entrant].add(result, seat.entrant);
    }
    applyDueChanges();
}

void Tournament::recordAgainstGuests(const MatchResult& result) {
    const auto isStudent = [this](EntrantId entrant) { return m_entrants[entrant].submission.isStudents(); };
    const auto students = std::ranges::count_if(result.seats, isStudent, &SeatResult::entrant);
    if (result.slot.stage > 0 || students == 0 || students == std::ssize(result.seats))
        return;
    const std::vector<Finish> finishes = finishesOf(result);
    // An extra match is one student's, against the guest who sits next.
    const auto isMeeting = [&](const Finish& own, const Finish& other) {
        const std::size_t next = (&own - finishes.data() + 1) % finishes.size();
        if (!result.slot.isUnranked())
            return true;
        const EntrantId guest =
            result.slot.section == Section::Extra ? result.slot.table : m_baselines[result.slot.round - 1];
        return other.entrant == guest && &other == &finishes[next];
    };
    for (const Finish& own : finishes) {
        for (const Finish& other : finishes) {
            if (!isMeeting(own, other) || !isStudent(own.entrant) || isStudent(other.entrant))
                continue;
            BaselineRecord& record = m_baselineRecords[{own.entrant, other.entrant}];
            addMeeting(record.results, own, other);
            record.guestForfeits += other.hasForfeited ? 1 : 0;
        }
    }
}

BaselineRecord Tournament::recordAgainst(EntrantId student, EntrantId guest) const {
    const auto record = m_baselineRecords.find({student, guest});
    return record == m_baselineRecords.end() ? BaselineRecord() : record->second;
}

bool Tournament::isUnplaced(EntrantId entrant) const {
    const EntrantId placed = rankedAs(entrant);
    return m_entrants[placed].isLatecomer && !m_rules->format->seatsEveryoneTogether() &&
           std::ranges::none_of(m_changes, [placed](const Change& change) {
               return change.kind == Change::Kind::Join && change.entrant == placed;
           });
}

void Tournament::beginRun() {
    for (Action& action : m_undone)
        action.state = Action::State::Discarded;
    if (m_history.empty() || m_history.back().kind != ActionKind::Play)
        m_history.push_back({.kind = ActionKind::Play, .afterMatch = static_cast<int>(m_results.size())});
}

} // namespace ringside
