#pragma once

#include "core/Match.h"
#include "core/Settings.h"
#include "formats/Series.h"
#include "games/Game.h"

#include <memory>
#include <set>
#include <span>

namespace ringside {

struct Standing {
    EntrantId entrant = 0;
    int rank = 1;
    Keyword note; ///< "out in tier 3"
    /// One for each of Format::figures().
    std::vector<Cell> figures;
    /// Its matches up to this number are no longer part of its record.
    int countsAfter = 0;
    /// The tie-break that parted it from those on the same points, if one did.
    Keyword tieBreak;
    /// From 0, in a stage that has groups.
    std::optional<int> group;
    /// False for one that is only there to be played against, and goes on to no later stage.
    bool isContender = true;
};

/// The key of the note on an entrant that only fills a seat. It has no figures.
inline constexpr QStringView fillerNote = u"filler";

constexpr int maxLadderRounds = 100'000;

/// A ladder as it stands.
struct LadderState {
    /// From the top, without those who have withdrawn.
    std::vector<EntrantId> order;
    /// What each of those is ranked by.
    std::vector<double> merits;
    std::vector<int> tableSizes;
    /// The order at the start, and after each round.
    std::vector<std::vector<EntrantId>> history;
    /// Of those that have been asked for.
    int lastRound = 0;

    int roundsDone() const { return static_cast<int>(history.size()) - 1; }
};

struct PairingSetup;

/// Who meets whom next. It is fed results in schedule order and never looks back over them.
class Pairing {
public:
    virtual ~Pairing() = default;

    /// The next tables, which do not depend on one another; none when the tournament is over.
    /// Called only when all the earlier ones have their results, unless it plansAhead().
    virtual std::vector<ScheduledMatch> nextMatches() = 0;
    /// Whether no result changes who meets whom.
    virtual bool plansAhead() const { return false; }
    virtual void record(const MatchResult& result) = 0;
    /// Everyone in the field, best first.
    virtual std::vector<Standing> standings() const = 0;
    /// The matches of the whole tournament as far as is known, without byes.
    virtual qint64 expectedMatches() const = 0;

    /// For a knockout: its tables and byes so far, in schedule order.
    virtual std::span<const Series> series() const { return {}; }
    /// "semi-finals"; empty for a round that has only its number.
    virtual QString roundName(int /*round*/) const { return {}; }
    /// That of one stage, from 0. Null until the stage has begun.
    virtual const Pairing* stage(int /*index*/) const { return this; }
    /// For a format that hasChallenger().
    virtual EntrantId challenger() const { return 0; }

    /// Whether one who joins now can still meet those that it would have met.
    virtual bool takesLatecomers() const { return false; }
    virtual void apply(const Change& /*change*/) {}

    // For a format that takesChanges(). After a change between rounds, nextMatches() is asked again.
    virtual bool isBetweenRounds() const { return false; }
    virtual void useSettingsOf(const PairingSetup& /*setup*/) {}
    virtual LadderState ladderState() const { return {}; }
};

struct PairingSetup {
    std::vector<EntrantId> field;
    SeatRange seats; ///< The entrants that one table can hold.
    const Settings* settings = nullptr;
    Seed seed = 0;
    int revision = latestRulesRevision;
    /// So many at the end of the field only fill seats.
    int fillers = 0;
    /// Those who are no student's, with the fillers and any who will join later.
    std::set<EntrantId> guests;
    /// Whether the field is in the order of an earlier stage's standings.
    bool isSeeded = false;
    /// The units of a score in one point of it.
    int scoreScale = 1;
    /// Those whose results will count for nobody, in the order in which that is ruled.
    std::vector<EntrantId> voided;
};

class Format {
public:
    virtual ~Format() = default;

    virtual QString name() const = 0;
    virtual QString title() const = 0;
    virtual QString description() const = 0;
    virtual bool seatsOnlyTwo() const { return false; }
    bool canSeat(const Game& game) const { return !seatsOnlyTwo() || game.hasDuels(); }
    virtual SettingSpecs settings(const Game& game) const = 0;
    virtual bool seatsEveryoneTogether() const { return false; }
    virtual bool takesChanges() const { return false; }
    /// Whether the rubric's grades for staying unbeaten apply.
    virtual bool gradesByTier() const { return false; }
    /// False if the first of its standings has not met the rest.
    virtual bool crownsWinner() const { return true; }
    /// Whether it only compares its first entrant with each of the others.
    virtual bool hasChallenger() const { return false; }
    /// Whether its pairing has series().
    virtual bool hasBracket() const { return false; }
    /// Whether students meet only the guests, and all with the same seeds.
    virtual bool hasBaselines() const { return false; }
    /// Whether every student is sure to meet that guest, in the first stage.
    virtual bool hasAllMeet(const PairingSetup& /*setup*/, EntrantId /*guest*/) const { return false; }
    /// Whether it can be played in groups, as a stage.
    virtual bool takesGroups() const { return false; }
    /// The formats that are played one after another. Most have only themselves.
    virtual std::vector<const Format*> stages() const { return {this}; }
    /// The columns that it adds to the standings.
    virtual std::vector<Column> figures() const { return {}; }
    /// "Round"
    virtual QString roundTitle() const;
    /// "round 3"
    virtual QString roundName(int round) const;
    /// Why its settings do not suit that field; empty if they do.
    virtual QString problem(const PairingSetup& /*setup*/) const { return {}; }
    virtual std::unique_ptr<Pairing> start(const PairingSetup& setup) const = 0;
};

const std::vector<const Format*>& allFormats();
/// Those that can seat `game`, its default first.
std::vector<const Format*> formatsFor(const Game& game);
/// `name` may list several stages, with commas. Throws UsageError for an unknown name, or for a format that
/// cannot seat `game`.
const Format& findFormat(const QString& name, const Game& game);

/// Sorts `standings` by `merit` (more is better; equals keep their order and share a rank) and ranks them.
template <typename MeritOf>
void rankStandings(std::vector<Standing>& standings, const MeritOf& merit) {
    std::ranges::stable_sort(standings, std::greater{},
                             [&](const Standing& place) { return merit(place.entrant); });
    for (std::size_t index = 0; index < standings.size(); ++index) {
        const bool tied = index > 0 && merit(standings[index].entrant) == merit(standings[index - 1].entrant);
        standings[index].rank = tied ? standings[index - 1].rank : static_cast<int>(index) + 1;
    }
}

} // namespace ringside
