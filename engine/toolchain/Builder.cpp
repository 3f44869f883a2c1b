#include "toolchain/Builder.h"

#include "core/Encoding.h"
#include "core/Text.h"
#include "platform/Sandbox.h"
#include "platform/SupervisorProtocol.h"
#include "toolchain/BuildCache.h"

#include <QCborArray>
#include <QDateTime>
#include <QFileInfo>

namespace ringside {
namespace {

QCborArray filesToCbor(const BotFiles& files) {
    QCborArray items;
    for (const BotFile& file : files)
        items << QCborArray{file.path, file.content, file.isExecutable};
    return items;
}

BotFiles filesFromCbor(const QCborArray& items) {
    BotFiles files;
    for (const QCborValue item : items)
        files.push_back({item[0].toString(), item[1].toByteArray(), item[2].toBool()});
    return files;
}

QCborArray cacheKey(const BuildJob& job) {
    QCborArray key{filesToCbor(job.inputs), QCborArray::fromStringList(job.environment), job.keepsEverything,
                   qint64{job.timeLimit.count()}};
    // An upgraded compiler builds everything again.
    for (const QStringList& command : job.commands)
        key << QCborArray::fromStringList(command) << programIdentity(command.first());
    return key;
}

} // namespace

Message MissingToolchain::message() const {
    if (problem.isEmpty())
        return Text::deferred("This bot needs %1, which is not installed. Install the package %2.")
            .arg(program, package);
    return Text::deferred("This bot needs %1, which does not work on this computer. This is not the bot's "
                          "fault. Install or reinstall the package %2, with its recommended packages.")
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
    const QCborArray key = cacheKey(job);
    if (const std::optional<QCborValue> cached = buildCache::read(key)) {
        BuildResult result;
        result.messages = (*cached)[0].toString();
        result.outputs = filesFromCbor((*cached)[1].toArray());
        return result;
    }
    BuildResult result = runUncached(job);
    if (result.succeeded())
        buildCache::write(key, QCborArray{result.messages, filesToCbor(result.outputs)});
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
    result.messages = printable(decodeText(sandbox.close())).remove(QString(supervisor::botFolder) + u'/');
    return result;
}

void Builder::remember(const QByteArray& subject, const QString& word) {
    buildCache::write(subject, word);
}

std::optional<QString> Builder::recall(const QByteArray& subject) {
    const std::optional<QCborValue> known = buildCache::read(subject);
    return known ? std::optional(known->toString()) : std::nullopt;
}

void Builder::pruneCache() {
    buildCache::prune();
}

} // namespace ringside
