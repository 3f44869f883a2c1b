#include "support/Fixtures.h"

#include "actions/FindEntrants.h"
#include "core/Packing.h"
#include "export/Tables.h"
#include "match/MatchRunner.h"
#include "model/Fillers.h"
#include "run/LoadGame.h"
#include "run/TournamentRunner.h"
#include "run/check/EntrantCheck.h"
#include "store/Database.h"

#include <QCoreApplication>
#include <QProcess>

namespace ringside::test {

namespace {

CliRun finished(const QStringList& command, const QByteArray& input) {
    QProcess process;
    startProcess(process, command);
    process.write(input);
    process.closeWriteChannel();
    const bool hasExited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

QString sourcePath(const QString& relative) {
    return RINGSIDE_SOURCE_DIR "/" + relative;
}

QString sampleBot(const QString& id) {
    return sourcePath("tests/bots/samples/player_" + id + ".c");
}

bool isSampled(qsizetype index, int step) {
    return index % step == 0 || qEnvironmentVariableIsSet("RINGSIDE_ALL_CASES");
}

QByteArray readAll(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path + ": " + file.errorString());
    return file.readAll();
}

QString Scratch::write(const QString& relative, const QByteArray& content) const {
    QFile file(filePath(relative));
    QFileInfo(file).dir().mkpath(".");
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        throw Error(relative + ": " + file.errorString());
    return file.fileName();
}

Rules rulesFor(const QString& game, const SettingValues& values, Seed seed) {
    const std::shared_ptr<const Game> loaded = loadGame(game);
    return {*loaded, *formatsFor(*loaded).front(), values, seed};
}

Played::Played(const QStringList& bots, const Rules& rules) : tournament(rules, {}) {
    std::vector<Entrant> entrants = importEntrants(bots, rules).entrants;
    const std::vector<BotPointer> built = buildEntrants(entrants, rules, {}, {});
    for (const Entrant& entrant : entrants) {
        if (!entrant.isBuilt)
            throw std::runtime_error(entrant.findings.front().detail.text().toStdString());
    }
    record = MatchRunner(rules, participantsOf(entrants, built, rules), {}).playAll({});
    tournament = Tournament(rules, entrants);
}

QString Played::scores() const {
    QStringList scores;
    for (const SeatResult& seat : record.result.seats)
        scores << tournament.rules().scoreText(seat.score);
    return scores.join(u'-');
}

QStringList Played::moves(int seat) const {
    const std::unique_ptr<Report> report = movesReport(tournament, &record);
    QStringList moves;
    for (int row = 0; row < report->rowCount(); ++row) {
        if (plainText(report->cell(row, 2)).toInt() == seat + 1)
            moves << plainText(report->cell(row, 4));
    }
    return moves;
}

std::vector<Entrant> checked(const QStringList& bots, const Rules& rules) {
    std::vector<Entrant> entrants = importEntrants(bots, rules).entrants;
    checkEntrants(entrants, rules, {}, {});
    return entrants;
}

void createTournament(const QString& path, const QStringList& bots, const Rules& rules) {
    const auto [entrants, imports] = importEntrants(bots, rules);
    TournamentFile::create(path, rules, withFillers(rules, entrants), imports);
}

void finishTournament(const QString& path, int jobs) {
    RunControl control;
    RunListener listener;
    TournamentRunner(path, {jobs}, control, listener).play();
}

Tournament loadTournament(const QString& path) {
    return TournamentFile(path, TournamentFile::Access::Read).load();
}

std::vector<MatchRecord> recordsIn(const QString& path) {
    const TournamentFile file(path, TournamentFile::Access::Read);
    const Tournament tournament = file.load();
    std::vector<MatchRecord> records;
    for (const MatchResult& result : tournament.results())
        records.push_back(file.record(result));
    return records;
}

QStringList builtinField(const QString& game, int count) {
    const std::vector<Builtin> builtins = findGame(game).builtins();
    QStringList field;
    for (int index = 0; index < count; ++index)
        field << "builtin:" + builtins[index % builtins.size()].name;
    return field;
}

QStringList column(const Report& report, const QString& key) {
    const auto index = std::ranges::find(report.columns(), key, &Column::key) - report.columns().begin();
    if (index == std::ssize(report.columns()))
        throw Error("No column " + key);
    QStringList texts;
    for (int row = 0; row < report.rowCount(); ++row)
        texts << plainText(report.cell(row, static_cast<int>(index)));
    return texts;
}

void runIn(const QString& folder, const QStringList& command) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    startProcess(process, command);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        throw Error(command.first() + " failed: " + process.readAll());
}

void startProcess(QProcess& process, const QStringList& command) {
    process.start(command.first(), command.sliced(1));
}

void forgeResult(const QString& path, int number, const std::function<void(MatchResult&)>& change) {
    const Tournament tournament = loadTournament(path);
    Packer packer;
    for (MatchResult result : tournament.results()) {
        if (result.slot.number == number)
            change(result);
        packer.addResult(result);
    }
    const Database database(path, path);
    database.run("DELETE FROM results");
    database.run("INSERT INTO results VALUES (?, ?)",
                 {static_cast<int>(tournament.results().size()), packer.bytes()});
}

QString cliPath() {
    return QCoreApplication::applicationDirPath() + "/ringside-cli";
}

CliRun script(const QString& folder, const QString& text, const QStringList& launcher) {
    return finished(
        launcher + QStringList{"sh", "-c", "cli=$0; cd \"$1\" || exit 99\n" + text, cliPath(), folder}, {});
}

CliRun cli(const QStringList& arguments, const QByteArray& input) {
    return finished(QStringList{cliPath()} + arguments, input);
}

QString cliOk(const QStringList& arguments) {
    const CliRun run = cli(arguments);
    if (run.status != 0)
        throw Error("ringside-cli " + arguments.join(u' ') + " failed: " + run.err);
    return run.out;
}

} // namespace ringside::test
