#pragma once

#include "run/check/EntrantCheck.h"

namespace ringside {

class Tournament;

/// A tournament that is being put together, and has no file yet.
struct TournamentDraft {
    /// With its program, once that has been read.
    std::shared_ptr<const Game> game = allGames().front()->shared_from_this();
    /// Set for a Python game: a shipped one's name, or a path, or empty. `game` is the one before until that
    /// has been loaded.
    std::optional<QString> gamePath;
    const Format* format = formatsFor(*game).front();
    SettingValues values;
    /// The files of the setting `support`.
    BotFiles support;
    Seed seed = freshSeed();
    /// Files, folders and built-ins that are still to be searched for entrants.
    QStringList sources;
    /// As they were found. The file's own check starts from these.
    std::vector<Entrant> entrants;
    std::vector<Import> imports;
    /// The entrants, after a check under the draft's rules.
    std::vector<Entrant> checked;
    Isolation isolation = Isolation::Bubblewrap;
    /// What the file might be called.
    QString name;
    QString path;
    /// What it has taken from an earlier tournament, in words.
    QString carriedOver;

    /// Forgets the values of the format before, since a setting's range and default depend on both.
    void choose(const Game& newGame, const Format& newFormat);

    /// Has them all checked again.
    void forgetChecks();

    /// The rules and entrants of an earlier tournament, with a new seed.
    static TournamentDraft from(const Tournament& tournament);

    /// `checked`, with those rejected who have no attempt before a deadline that was set after the check.
    std::vector<Entrant> checkedByDeadline() const;
    /// Leaves out the values that belong to another game or format.
    Rules rules() const;
};

/// A path as someone typed it, with ~ for their home folder.
QString expandedPath(const QString& typed);
/// Where tournaments go unless the user says otherwise. It is made if need be.
QString defaultTournamentFolder();
/// A path in `folder`, named after `name`, that no file has.
QString unusedTournamentPath(const QString& folder, const QString& name);

} // namespace ringside
