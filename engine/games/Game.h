#pragma once

#include "core/BotSource.h"
#include "core/Settings.h"
#include "games/Player.h"
#include "games/Transcript.h"

#include <memory>

namespace ringside {

/// Rises when a correction changes who meets whom, or when play stops. A stored tournament keeps the revision
/// that it began with, since its results must still fit its schedule.
constexpr int latestRulesRevision = 2;

/// What one match starts from.
struct MatchSetup {
    const Settings* settings = nullptr;
    /// Who is in each seat, but for the latecomers.
    std::vector<EntrantId> entrants;
    Seed deal = 0;
    /// SeatResult::lateAfter, for each seat beyond those.
    std::vector<int> lateSeats;
    int revision = latestRulesRevision;
};

struct Builtin {
    QString name;
    QString description;
    std::function<std::unique_ptr<Player>(const Settings&, Seed)> create;
    /// In place of that, for one of a Python game's baselines, which is built like any bot.
    BotFiles files;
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

/// How a bot that is a whole program is talked to.
enum class Protocol : std::uint8_t {
    Line,   ///< Ringside's questions, a line each.
    File,   ///< Ringside's questions, in input.txt.
    Raw,    ///< Whatever the game's own program says.
    Driven, ///< Raw too, and a Python game says when it starts.
    Call,   ///< None: a Python game calls the bot's functions.
};

/// Where a game's program is on the organiser's disk.
struct ProgramLocation {
    QStringList command;
    /// Taken whole, if it is set.
    QString folder;
};

/// The rules of one game. A tournament shares in owning it.
class Game : public std::enable_shared_from_this<Game> {
public:
    virtual ~Game() = default;

    virtual QString name() const = 0;
    /// What a tournament file calls its kind. See storedGame().
    virtual QString storedName() const { return name(); }
    virtual Message deferredTitle() const = 0;
    QString title() const { return deferredTitle().text(); }
    virtual QString description() const = 0;
    /// What a spectator needs to know, in a few sentences. It may be empty.
    virtual QString rulesInBrief(const Settings& /*settings*/) const {
        return description().section("\n\n", 0, 0).simplified();
    }
    virtual SeatRange seats() const = 0;
    /// The same, where a setting narrows it.
    virtual SeatRange seatsUnder(const Settings& /*settings*/) const { return seats(); }
    /// Whether that setting decides the number, so that a format's table-size does not.
    virtual bool fixesTableSize() const { return seats().min == seats().max; }
    /// Whether its matches can be between two.
    virtual bool hasDuels() const { return seats().max == 2; }
    virtual std::vector<Preset> presets() const { return {}; }
    virtual QString defaultFormat() const = 0;
    virtual SettingSpecs settings() const = 0;
    /// Its own defaults for Ringside's other settings.
    virtual SettingValues defaults() const { return {}; }
    /// So many units of a Score are one point.
    virtual int scoreScale() const { return 1; }
    virtual std::vector<Builtin> builtins() const = 0;

    /// The seats that each entrant holds in a match.
    virtual int copies(const Settings& /*settings*/) const { return 1; }
    /// Built-ins that, seated against one another, give every kind of history that a bot might react to. None
    /// if the game does not ask bots to.
    virtual QStringList historyProbes() const { return {}; }
    virtual bool speaks(Protocol protocol) const { return protocol == Protocol::Line; }
    /// The functions and classes of a Python or Java bot that it may use.
    virtual QStringList calledNames() const { return {}; }
    /// The variable in which such a bot may name itself.
    virtual QString nameVariable() const { return {}; }
    /// Whether a person, or a built-in that only picks legal moves, can play.
    virtual bool takesPeople() const { return !builtins().empty(); }
    virtual bool takesVoters() const { return true; }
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
    virtual Message turnName(int number) const = 0;

    virtual std::unique_ptr<Referee> start(const MatchSetup& setup) const = 0;
    virtual std::unique_ptr<Transcript> transcript(const MatchSetup& setup, QStringList names) const = 0;
    /// A sentence on the first line in which two playings of a match differ; empty if none does.
    virtual QString exchangeDifference(const Playthrough& /*stored*/, const Playthrough& /*again*/,
                                       const QStringList& /*names*/, const Settings& /*settings*/) const {
        return {};
    }

    // For a game whose rules are in a program, which the tournament stores.
    /// Those of settings() that say where the program is and how it is run.
    virtual SettingSpecs programSettings() const { return {}; }
    /// Throws UsageError if the settings name none that can be run.
    virtual std::optional<ProgramLocation> locateProgram(const Settings& /*settings*/) const {
        return std::nullopt;
    }
    virtual std::shared_ptr<const Game> withProgram(const Program& /*program*/,
                                                    const SettingValues& /*values*/) const {
        return shared_from_this();
    }
    /// Null until it has been read.
    virtual const Program* program() const { return nullptr; }
    /// What every bot is given, and what a new one starts from.
    virtual BotFiles supportFiles() const { return {}; }
    virtual BotFiles starterFiles() const { return {}; }
    /// Tries the program without any bot, and says what to correct; empty if nothing.
    virtual Message programProblem(const MatchSetup& /*setup*/,
                                   const MatchEnvironment& /*environment*/) const {
        return {};
    }
};

const std::vector<const Game*>& allGames();

std::vector<const Game*> gamesWithBuiltins();
/// Throws UsageError for an unknown name.
const Game& findGame(const QString& name);

/// The game of a tournament file, which has stored `program` unless its command is empty. Nothing is run.
std::shared_ptr<const Game> storedGame(const QString& name, const Program& program,
                                       const SettingValues& values);

} // namespace ringside
