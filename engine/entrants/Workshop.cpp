#include "entrants/Workshop.h"

#include "core/Text.h"
#include "games/Player.h"
#include "sandbox/Sandbox.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace ringside {
namespace {

constexpr auto cacheLayout = QDataStream::Qt_6_0;

QDir cacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/ringside/builds-1";
}

void writeFiles(QDataStream& stream, const BotFiles& files) {
    stream << static_cast<qint32>(files.size());
    for (const BotFile& file : files)
        stream << file.path << file.content << file.isExecutable;
}

QString cachePath(const BuildJob& job) {
    QByteArray identity;
    QDataStream stream(&identity, QIODevice::WriteOnly);
    stream.setVersion(cacheLayout);
    writeFiles(stream, job.inputs);
    stream << job.environment << job.keepsEverything << static_cast<qint64>(job.timeLimit.count());
    for (const QStringList& command : job.commands) {
        // An upgraded compiler builds everything again.
        const QFileInfo tool(findProgram(command.first()));
        stream << command << tool.canonicalFilePath() << tool.size()
               << tool.lastModified().toSecsSinceEpoch();
    }
    return cacheFolder().filePath(QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex());
}

std::optional<BuildResult> readCached(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QDataStream stream(&file);
    stream.setVersion(cacheLayout);
    BuildResult result;
    qint32 count = 0;
    stream >> result.messages >> count;
    while (count-- > 0 && stream.status() == QDataStream::Ok) {
        BotFile& output = result.outputs.emplace_back();
        stream >> output.path >> output.content >> output.isExecutable;
    }
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return stream.status() == QDataStream::Ok ? std::optional(result) : std::nullopt;
}

// Without a cache that can be written, everything still works and is built each time.
void writeCached(const QString& path, const BuildResult& result) {
    QSaveFile file(path);
    if (!cacheFolder().mkpath(".") || !file.open(QIODevice::WriteOnly))
        return;
    // Students' compiled work is nobody else's to read.
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    QDataStream stream(&file);
    stream.setVersion(cacheLayout);
    stream << result.messages;
    writeFiles(stream, result.outputs);
    file.commit();
}

} // namespace

void requireProgram(const QString& program, const QString& package) {
    if (findProgram(program).isEmpty())
        throw MissingToolchain(program, package);
}

BuildResult Workshop::run(const BuildJob& job) const {
    const QString path = cachePath(job);
    if (std::optional<BuildResult> cached = readCached(path))
        return *cached;
    BuildResult result = runUncached(job);
    if (result.succeeded())
        writeCached(path, result);
    return result;
}

BuildResult Workshop::runUncached(const BuildJob& job) const {
    Confinement confinement{m_isolation, 1024 * mebibyte, 256 * mebibyte, 128, job.environment, true};
    // Fixes __DATE__ and __TIME__.
    confinement.environment << "SOURCE_DATE_EPOCH=0";
    const QString outFolder = job.keepsEverything ? "./" : "out/";
    BotFiles files = job.inputs;
    files.push_back({outFolder + ".made", {}});
    Sandbox sandbox(confinement, files, m_stop);

    BuildResult result;
    try {
        for (auto command = job.commands.begin(); command != job.commands.end() && result.succeeded();
             ++command) {
            sandbox.start(*command, Sandbox::Wiring::None);
            result.exitStatus = sandbox.awaitExit(job.timeLimit);
        }
        result.outputs = sandbox.fetch(outFolder.chopped(1));
    } catch (const Fault& fault) {
        result.verdict = fault.verdict;
        result.cause = fault.cause;
    }
    std::erase(result.outputs, files.back());
    for (BotFile& output : result.outputs)
        output.path.remove(0, outFolder.size());
    result.messages = printable(decodeText(sandbox.close())).remove("/tmp/bot/");
    return result;
}

void Workshop::remember(const QByteArray& subject, const QString& word) {
    writeCached(cachePath({{{{}, subject}}}), {.messages = word});
}

std::optional<QString> Workshop::recall(const QByteArray& subject) {
    const std::optional<BuildResult> known = readCached(cachePath({{{{}, subject}}}));
    return known ? std::optional(known->messages) : std::nullopt;
}

void Workshop::pruneCache() {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const QFileInfo& entry : cacheFolder().entryInfoList(QDir::Files, QDir::NoSort)) {
        // A suffix marks a draft, which a killed run may have left. A live run only loses that entry.
        if (!entry.suffix().isEmpty() || entry.lastModified() < now.addDays(-60))
            QFile::remove(entry.filePath());
    }
}

} // namespace ringside
