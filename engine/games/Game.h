#pragma once

#include "core/Settings.h"
#include "games/Player.h"
#include "games/Transcript.h"

#include <memory>

namespace ringside {

/// What one match starts from.
struct MatchSetup {
    const Settings* settings = nullptr;
    /// Who is in each seat, but for the latecomers.
    std::vector<EntrantId> entrants;
    Seed deal = 0;
    /// SeatResult::lateAfter, for each seat beyond those.
    std::vector<int> lateSeats;
};

struct Builtin {
    QString name;
    QString description;
    std::function<std::unique_ptr<Player>(const Settings&, Seed)> create;
};

/// Settings that go together, under a name.
struct Preset {
    Keyword keyword;
    SettingValues values;
};

struct SeatRange {
    int min = 2;
    int max = 2;
};

/// The rules of one game.
class Game {
public:
    virtual ~Game() = default;

    virtual QString name() const = 0;
    virtual QString title() const = 0;
    virtual QString description() const = 0;
    virtual SeatRange seats() const = 0;
    /// The same, where a setting narrows it.
    virtual SeatRange seatsUnder(const Settings& /*settings*/) const { return seats(); }
    /// Whether its matches can be between two.
    virtual bool hasDuels() const { return seats().max == 2; }
    /// Whether an outside program keeps its rules.
    virtual bool isRefereed() const { return false; }
    virtual std::vector<Preset> presets() const { return {}; }
    virtual QString defaultFormat() const = 0;
    virtual SettingSpecs settings() const = 0;
    virtual std::vector<Builtin> builtins() const = 0;

    /// The seats that each entrant holds in a match.
    virtual int copies(const Settings& /*settings*/) const { return 1; }
    /// Built-ins that, seated against one another, give every kind of history that a bot might react to. None
    /// if the game does not ask bots to.
    virtual QStringList historyProbes() const { return {}; }
    virtual bool playsThroughFiles() const { return false; }
    virtual bool takesLatecomers() const { return false; }
    /// Why the settings do not suit a tournament of `entered` entrants with `seats` at a table; empty if they
    /// do.
    virtual QString seatingProblem(const Settings& /*settings*/, int /*entered*/, int /*seats*/) const {
        return {};
    }

    /// A move's word in the `moves` table, and for people.
    virtual Keyword moveKeyword(Move move) const = 0;
    /// Puts right the other spellings of a move that the game accepts.
    virtual QString usualSpelling(QString answer) const { return answer; }
    /// "round 12"
    virtual QString turnName(int number) const = 0;

    virtual std::unique_ptr<TurnBasedReferee> start(const MatchSetup& setup) const = 0;
    virtual std::unique_ptr<Transcript> transcript(const MatchSetup& setup, QStringList names) const = 0;
};

const std::vector<const Game*>& allGames();
/// Those whose rules Ringside keeps itself.
std::vector<const Game*> ownGames();
/// Throws UsageError for an unknown name.
const Game& findGame(const QString& name);

} // namespace ringside
