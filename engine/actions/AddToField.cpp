#include "actions/AddToField.h"

#include "actions/LateMatches.h"
#include "course/SetUpFaults.h"
#include "run/check/Duplicates.h"
#include "run/check/EntrantCheck.h"

namespace ringside {
namespace {

using Outcome = Addition::Outcome;

/// `known` with the attempts of `handedIn` that it lacks, unchecked. Nothing if there are none.
std::optional<Entrant> withNewAttempts(Entrant known, const Entrant& handedIn) {
    const std::vector<Version> earlier = known.versions();
    const bool isCorrection = handedIn.submission.isChosen;
    if (isCorrection && known.source.isSameBotAs(handedIn.source))
        return std::nullopt;
    std::map<int, int> attempts;
    for (const Version& version : handedIn.versions()) {
        if (isCorrection || std::ranges::none_of(earlier, [&](const Version& old) {
                return old.source.isSameBotAs(version.source);
            }))
            attempts.try_emplace(version.attempt, (earlier.empty() ? 0 : earlier.back().attempt) +
                                                      static_cast<int>(attempts.size()) + 1);
    }
    if (attempts.empty())
        return std::nullopt;
    Submission& submission = known.submission;
    submission.versions = earlier;
    for (const Version& version : handedIn.versions()) {
        if (attempts.contains(version.attempt))
            submission.versions.emplace_back(version).attempt = attempts[version.attempt];
    }
    submission.system = handedIn.submission.system.isEmpty() ? submission.system : handedIn.submission.system;
    submission.isChosen = isCorrection;
    known.ruling = Ruling::None;
    known.useVersion(static_cast<int>(submission.versions.size()) - 1);
    return known;
}

/// Works out the action that enters some checked bots.
class FieldUpdate {
public:
    explicit FieldUpdate(const LockedTournament& locked)
        : m_locked(locked), m_tournament(locked.tournament), m_entrants(m_tournament.entrants()) {}

    /// Returns its id too, unless it has changed nothing.
    std::pair<Outcome, std::optional<EntrantId>> add(Entrant entrant, std::optional<EntrantId> known) {
        const bool hasPlayed = known && m_tournament.hasBegun() && m_tournament.plays(m_entrants[*known]);
        const bool isOut = known && m_entrants[*known].absence == Absence::Disqualified;
        if (isOut || (hasPlayed && (!m_tournament.plays(entrant) ||
                                    entrant.source.isSameBotAs(m_entrants[*known].source)))) {
            m_data.uploads.push_back({known, entrant, Upload::Kind::Rejected});
            return {isOut ? Outcome::Disqualified : Outcome::Rejected, {}};
        }
        const EntrantId id = known && !hasPlayed ? *known : static_cast<EntrantId>(m_entrants.size());
        if (known == id && m_entrants[id].ruling != Ruling::None)
            m_action.rulings[id] = Ruling::None;
        entrant.isLatecomer = m_tournament.hasBegun();
        m_entrants.resize(std::max<std::size_t>(m_entrants.size(), id + 1));
        m_entrants[id] = std::move(entrant);
        m_stored.push_back(id);
        if (hasPlayed)
            replace(*known, id);
        if (!m_tournament.plays(m_entrants[id]))
            return {m_entrants[id].isPlaceholder() ? Outcome::NotSubmitted : Outcome::Failed, id};
        if (!m_tournament.hasBegun())
            return {known ? Outcome::NewVersion : Outcome::Joined, id};
        if (takesLatecomers()) {
            m_action.changes.push_back(m_locked.change(Change::Kind::Join, id));
            return {hasPlayed ? Outcome::Replaced : Outcome::Joined, id};
        }
        if (m_entrants[id].submission.isStudents())
            std::ranges::copy(lateMatchesOf(id, m_tournament, m_tournament.rules()),
                              std::back_inserter(m_action.changes));
        return {hasPlayed ? Outcome::ReplacedTooLate : Outcome::Unplaced, id};
    }

    void commit(LockedTournament& locked, const QString& subject, const std::vector<Import>& imports) {
        numberNamesakes(m_entrants);
        if (m_tournament.isChecked())
            markDuplicates(m_entrants);
        for (EntrantId id = 0; id < std::ssize(m_entrants); ++id) {
            if (std::ranges::count(m_stored, id) > 0) {
                m_data.newVersions[id] = m_entrants[id];
                if (!m_entrants[id].isPlaceholder())
                    m_data.uploads.push_back({id, m_entrants[id]});
            } else if (m_entrants[id] != m_tournament.entrants()[id]) {
                m_data.entrants[id] = m_entrants[id];
            }
        }
        m_action.subject = subject;
        m_data.imports = imports;
        const bool wasPlayable = m_tournament.fieldProblem().isEmpty();
        locked.file.transaction([&] {
            locked.commit(m_action, m_data);
            const Tournament after = locked.file.load(Tournament::Keeps::Standings);
            if (const QString problem = after.schedule() && after.hasBegun()
                                            ? matchCountProblem(after.schedule()->expectedMatches())
                                            : after.fieldProblem();
                wasPlayable && !problem.isEmpty())
                throw Error(problem);
            m_entrants = after.entrants();
        });
    }

    const Entrant& entrant(EntrantId id) const { return m_entrants[id]; }

private:
    bool takesLatecomers() const { return m_tournament.schedule()->takesLatecomers(); }

    void replace(EntrantId old, EntrantId id) {
        m_action.changes.push_back(
            m_locked.change(Change::Kind::Replace, old, takesLatecomers() ? 1 : 0, id));
        m_action.entrantChanges.push_back({old, EntrantChange::Kind::Replaced});
        m_entrants[old].absence = Absence::Replaced;
        // What the organiser has said of the old one holds for the new.
        for (const Action& action : m_tournament.history()) {
            for (const EntrantChange& change : action.entrantChanges) {
                if (change.entrant == old)
                    m_action.entrantChanges.emplace_back(change).entrant = id;
            }
        }
    }

    const LockedTournament& m_locked;
    const Tournament& m_tournament;
    std::vector<Entrant> m_entrants;
    std::vector<EntrantId> m_stored;
    Action m_action{ActionKind::Enter};
    ActionData m_data;
};

} // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): it has the signature of addToLadder().
std::vector<Addition> addToField(LockedTournament& locked, Intake intake,
                                 std::vector<std::optional<EntrantId>> knownIds, const RunOptions& runOptions,
                                 const std::stop_token& stop) {
    const Tournament& tournament = locked.tournament;
    const bool hasClass = std::ranges::any_of(tournament.entrants(), [](const Entrant& entrant) {
        return entrant.submission.role == Submission::Role::Student;
    });
    std::vector<Addition> additions;
    std::vector<Entrant> changed;
    std::vector<std::size_t> places;
    for (auto knownId = knownIds.begin(); Entrant & entrant : intake.entrants) {
        const std::optional<EntrantId> id = *knownId++;
        const bool isNewGuest = !id && hasClass && entrant.submission.role == Submission::Role::Alone;
        if (isNewGuest)
            entrant.submission.role = Submission::Role::Guest;
        const Entrant& known = id ? tournament.entrants()[*id] : entrant;

        additions.push_back({known, Outcome::Unchanged, isNewGuest && !tournament.rules().isContest()});
        if (std::optional<Entrant> next = id ? withNewAttempts(known, entrant) : entrant) {
            changed.push_back(std::move(*next));
            places.push_back(additions.size() - 1);
        }
    }
    if (changed.empty())
        return additions;

    std::vector<QString> ownNames(changed.size());
    checkEntrants(changed, tournament.rules(), runOptions, stop,
                  [&](EntrantId index, const Entrant& entrant) { ownNames[index] = entrant.name; });
    // After the start, nothing would check them again.
    if (const QString fault = tournament.hasBegun() ? setUpFault(changed, tournament.rules()) : QString();
        !fault.isEmpty())
        throw Error(fault);
    FieldUpdate update(locked);
    std::vector<std::optional<EntrantId>> ids(changed.size());
    for (std::size_t index = 0; index < changed.size(); ++index) {
        Addition& addition = additions[places[index]];
        changed[index].name = ownNames[index];
        std::tie(addition.outcome, ids[index]) = update.add(changed[index], knownIds[places[index]]);
        addition.entrant.findings = changed[index].findings;
        addition.entrant.source = changed[index].source;
        addition.entrant.origin = changed[index].origin;
        addition.keepsGrade =
            ids[index] && std::ranges::any_of(tournament.regrades(), [&](const Regrade& regrade) {
                return regrade.grade && std::ranges::count(changed[index].submission.students,
                                                           regrade.studentKey, &Student::key) > 0;
            });
    }
    const Entrant& first = changed.front();
    const QString subject =
        first.submission.isStudents() ? first.submission.joined(&Student::name) : first.name;
    update.commit(locked, intake.imports.empty() ? subject : namesOfImports(intake.imports), intake.imports);
    for (std::size_t index = 0; index < changed.size(); ++index) {
        if (const std::optional<EntrantId> id = ids[index])
            additions[places[index]].entrant = update.entrant(*id);
    }
    return additions;
}

} // namespace ringside
