#pragma once

#include "core/Error.h"
#include "model/Tournament.h"

#include <QTemporaryDir>

class QProcess;

namespace ringside::test {

/// A path in the project's source.
QString sourcePath(const QString& relative);
/// A bot of tests/bots/samples, by the ID in its file's name.
QString sampleBot(const QString& id);

/// For a matrix of cases that would take too long whole: true for one in `step`, and under `./bootstrap soak`
/// for all.
bool isSampled(qsizetype index, int step);

QByteArray readAll(const QString& path);

/// A temporary folder to write bots and tournaments in.
class Scratch : public QTemporaryDir {
public:
    /// Makes the folders on the way, and returns the full path.
    QString write(const QString& relative, const QByteArray& content) const;
};

/// In the game's default format, with seed 1.
Rules rulesFor(const QString& game, const SettingValues& values = {}, Seed seed = 1);

/// One match of real bots, from finding them to its record.
struct Played {
    Played(const QStringList& bots, const Rules& rules);

    /// "30-20"
    QString scores() const;
    const SeatNote& note(int seat) const { return record.playthroughs.back().notes[seat]; }
    /// The moves of one seat, as the `moves` table spells them.
    QStringList moves(int seat) const;

    Tournament tournament;
    MatchRecord record;
};

/// `bots` after the check on entry.
std::vector<Entrant> checked(const QStringList& bots, const Rules& rules);

void createTournament(const QString& path, const QStringList& bots, const Rules& rules);
/// Plays what is left of a file.
void finishTournament(const QString& path, int jobs = 2);
Tournament loadTournament(const QString& path);
std::vector<MatchRecord> recordsIn(const QString& path);

/// The built-ins of `game`, over and over until there are `count`.
QStringList builtinField(const QString& game, int count);

/// The message of the `Expected` that `work` throws; "nothing was thrown" otherwise.
template <typename Expected = Error>
QString messageOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Expected& error) {
        return error.message();
    }
    return "nothing was thrown";
}

/// One column of a report, as files spell it.
QStringList column(const Report& report, const QString& key);
/// Runs a program in `folder`. Throws if it fails.
void runIn(const QString& folder, const QStringList& command);

void startProcess(QProcess& process, const QStringList& command);

/// Stores `change` of match `number` in place of its result, as somebody tampering would.
void forgeResult(const QString& path, int number, const std::function<void(MatchResult&)>& change);

struct CliRun {
    int status = 0;
    QString out;
    QString err;
};

QString cliPath();
/// Runs a shell script in `folder`, with ringside-cli as $cli. `launcher` goes before the shell.
CliRun script(const QString& folder, const QString& text, const QStringList& launcher = {});
[[nodiscard]] CliRun cli(const QStringList& arguments, const QByteArray& input = {});
/// Runs ringside-cli, and returns its standard output. Throws if it fails.
QString cliOk(const QStringList& arguments);

} // namespace ringside::test
