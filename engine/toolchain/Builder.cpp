#include "toolchain/Builder.h"

#include "core/Encoding.h"
#include "core/Text.h"
#include "platform/Sandbox.h"
#include "toolchain/BuildCache.h"

#include <QDataStream>
#include <QDateTime>
#include <QFileInfo>

namespace ringside {
namespace {

constexpr auto cacheLayout = QDataStream::Qt_6_0;

void writeFiles(QDataStream& stream, const BotFiles& files) {
    stream << static_cast<qint32>(files.size());
    for (const BotFile& file : files)
        stream << file.path << file.content << file.isExecutable;
}

QByteArray cacheKey(const BuildJob& job) {
    QByteArray key;
    QDataStream stream(&key, QIODevice::WriteOnly);
    stream.setVersion(cacheLayout);
    writeFiles(stream, job.inputs);
    stream << job.environment << job.keepsEverything << static_cast<qint64>(job.timeLimit.count());
    // An upgraded compiler builds everything again.
    for (const QStringList& command : job.commands)
        stream << command << programIdentity(command.first());
    return key;
}

BuildResult decodedResult(const QByteArray& bytes) {
    QDataStream stream(bytes);
    stream.setVersion(cacheLayout);
    BuildResult result;
    qint32 count = 0;
    stream >> result.messages >> count;
    result.outputs.resize(count);
    for (BotFile& output : result.outputs)
        stream >> output.path >> output.content >> output.isExecutable;
    return result;
}

QByteArray encodedResult(const BuildResult& result) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(cacheLayout);
    stream << result.messages;
    writeFiles(stream, result.outputs);
    return bytes;
}

} // namespace

Message MissingToolchain::message() const {
    if (problem.isEmpty())
        return Text::deferred("This bot needs %1, which is not installed. Install the package %2.")
            .arg(program, package);
    return Text::deferred(
               "This bot needs %1, which does not work on this machine. That is not the bot's fault. "
               "Install or reinstall the package %2, with the packages that it recommends.")
               .arg(program, package) +
           u'\n' + problem;
}

QByteArray programIdentity(const QString& program) {
    const QString path = findProgram(program);
    if (path.isEmpty())
        return {};
    const QFileInfo file(path);
    return file.canonicalFilePath().toUtf8() + ' ' + QByteArray::number(file.size()) + ' ' +
           QByteArray::number(file.lastModified().toSecsSinceEpoch());
}

void requireProgram(const QString& program, const QString& package) {
    if (findProgram(program).isEmpty())
        throw MissingToolchain(program, package);
}

BuildResult Builder::run(const BuildJob& job) const {
    const QByteArray key = cacheKey(job);
    if (const std::optional<QByteArray> cached = buildCache::read(key))
        return decodedResult(*cached);
    BuildResult result = runUncached(job);
    if (result.succeeded())
        buildCache::write(key, encodedResult(result));
    return result;
}

BuildResult Builder::runUncached(const BuildJob& job) const {
    SandboxOptions sandboxOptions{m_isolation, 1024 * mebibyte, 256 * mebibyte, 128, job.environment, true};
    // Fixes __DATE__ and __TIME__.
    sandboxOptions.environment << "SOURCE_DATE_EPOCH=0";
    const QString outFolder = job.keepsEverything ? "./" : "out/";
    BotFiles files = job.inputs;
    files.push_back({outFolder + ".made", {}});
    Sandbox sandbox(sandboxOptions, files, m_stop);

    BuildResult result;
    try {
        for (auto command = job.commands.begin(); command != job.commands.end() && result.succeeded();
             ++command) {
            sandbox.start(*command, Sandbox::IoMode::None);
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

void Builder::remember(const QByteArray& subject, const QString& word) {
    buildCache::write("word " + subject, word.toUtf8());
}

std::optional<QString> Builder::recall(const QByteArray& subject) {
    const std::optional<QByteArray> known = buildCache::read("word " + subject);
    return known ? std::optional(QString::fromUtf8(*known)) : std::nullopt;
}

void Builder::pruneCache() {
    buildCache::prune();
}

} // namespace ringside
