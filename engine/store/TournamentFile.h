#pragma once

#include "model/Tournament.h"
#include "model/Upload.h"

#include <memory>
#include <span>

namespace ringside {

class Database;
class FileLock;

/// A bot that a ladder's entrant has replaced.
struct OldVersion {
    EntrantId entrant = 0;
    int untilMatch = 0;
    BotSource source;
};

/// What an action stores beside its entry in the history.
struct ActionData {
    /// Those whose checks, versions in use or students it has changed.
    std::map<EntrantId, Entrant> entrants;
    /// New entrants, and new versions of known ones.
    std::map<EntrantId, Entrant> newVersions;
    std::vector<Import> imports;
    /// In place of the game's program and the files for every bot. Any odds are dropped, and waiting matches
    /// are played again.
    const MatchRules* game = nullptr;
    /// In place of the held ones of those numbers.
    std::vector<MatchRecord> heldMatches;
    /// In place of the format, the seed and the settings.
    const Rules* rules = nullptr;
    std::vector<Upload> uploads;
    /// Any later matches are removed.
    std::optional<int> lastKeptMatch;
};

/// For ActionData::entrants.
std::map<EntrantId, Entrant> changedEntrants(const std::vector<Entrant>& before,
                                             const std::vector<Entrant>& after);

/// A .ringside file, used by the thread that opened it. Failures are Errors that name the file and the cause.
class TournamentFile {
public:
    enum class Access : std::uint8_t {
        Read,  ///< Never changes the file, whatever its format.
        Write, ///< Upgrades an older format. Only one program at a time; others can still read.
    };

    /// The file appears whole or not at all, and never replaces another.
    static void create(const QString& path, const Rules& rules, const std::vector<Entrant>& entrants,
                       const std::vector<Import>& imports = {});
    /// Throws the Error that create() would, if it is already known.
    static void requireCreatable(const QString& path);
    static bool isTournament(const QString& path);
    /// Of the file as it is now, even while it is being run. It appears as create()'s does.
    static void copy(const QString& path, const QString& copyPath);

    TournamentFile(QString path, Access access);
    Q_DISABLE_COPY_MOVE(TournamentFile)
    ~TournamentFile();

    Tournament load(Tournament::Keeps keeps = Tournament::Keeps::Results) const;
    /// The moves and the bots' notes of a stored match.
    MatchRecord record(const MatchResult& result) const;

    /// Oldest first.
    std::vector<OldVersion> oldVersions() const;
    std::vector<Upload> uploads() const;

    /// With the versions in the environments that are in use.
    void storeChecks(const std::vector<Entrant>& entrants);
    void storeOdds(const Odds& odds);
    /// The one way in which an organiser changes a file.
    void addAction(const Action& action, const ActionData& data = {});
    /// Those of nextToUndo(), of the tournament as it is stored.
    void undo(const Tournament& stored);
    void redo(const Tournament& stored);
    /// All that `work` does to the file takes effect, or none of it.
    void transaction(const std::function<void()>& work);
    /// The matches that are stored next belong to the latest action, which is a run.
    void continueRun() { m_isPlaying = true; }
    /// Stores all of them, or none. Whoever took a seat late is a new one of `entrants`, and is stored too.
    void append(std::span<const MatchRecord> records, const std::vector<Entrant>& entrants = {});

    /// Results are stored in order. So a match in which the game has failed is held, with all that follow it,
    /// until it has a result.
    void hold(std::span<const MatchRecord> records);
    std::vector<MatchRecord> heldMatches() const;

private:
    Rules loadRules() const;
    /// A transaction after which nothing can be redone.
    void change(const std::function<void()>& work);
    void storeEntrants(const ActionData& data);
    void removeMatchesOf(const Action& run, const Tournament& stored);

    QString m_path;
    std::unique_ptr<FileLock> m_lock;
    std::unique_ptr<Database> m_database;
    bool m_hasFrames = false;
    /// Whether the latest action is the run that stores its matches through this.
    bool m_isPlaying = false;
};

} // namespace ringside
