#pragma once

#include "model/Tournament.h"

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

    TournamentFile(QString path, Access access);
    Q_DISABLE_COPY_MOVE(TournamentFile)
    ~TournamentFile();

    Tournament load(Tournament::Keeps keeps = Tournament::Keeps::Results) const;
    /// The moves and the bots' notes of a stored match.
    MatchRecord record(const MatchResult& result) const;

    /// Oldest first.
    std::vector<OldVersion> oldVersions() const;

    void storeChecks(const std::vector<Entrant>& entrants);
    /// Stores whose each entrant is, with the regrades that new students take over.
    void storeStudents(const std::vector<Entrant>& entrants, const std::vector<Regrade>& newRegrades);
    void storeSettings(const Settings& settings);
    /// With the rules' settings. Any odds are dropped.
    void storeReferee(const Rules& rules);
    void storeOdds(const Odds& odds);
    void addRegrade(const Regrade& regrade);
    /// Stores changes to a ladder, with the new entrants and versions that they bring.
    void amend(const std::vector<Change>& changes, const std::map<EntrantId, Entrant>& entrants,
               const std::vector<Import>& imports = {});
    /// Stores all of them, or none. Whoever took a seat late is a new one of `entrants`, and is stored too.
    void append(std::span<const MatchRecord> records, const std::vector<Entrant>& entrants = {});

private:
    Rules loadRules() const;
    std::vector<Change> loadChanges() const;

    QString m_path;
    std::unique_ptr<FileLock> m_lock;
    std::unique_ptr<Database> m_database;
    bool m_hasFrames = false;
};

} // namespace ringside
