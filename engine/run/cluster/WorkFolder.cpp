#include "run/cluster/WorkFolder.h"

#include "core/Encoding.h"
#include "core/Packing.h"
#include "core/Text.h"
#include "platform/OutputFile.h"

#include <QCryptographicHash>

namespace ringside::cluster {
namespace {

constexpr auto optionsName = "options";

/// With the version, so that only the same Ringside reads it.
QByteArray checksumOf(const QByteArray& content) {
    return QCryptographicHash::hash(RINGSIDE_VERSION + content, QCryptographicHash::Sha256);
}

QString nameOfSpan(WorkFolder::Span span) {
    return QString("%1-%2.records").arg(span.first).arg(span.second);
}

QString nameOfFailure(int piece) {
    return QString("task-%1.failure").arg(piece);
}

} // namespace

WorkFolder WorkFolder::of(const QString& tournamentPath) {
    return WorkFolder(QFileInfo(tournamentPath).absoluteFilePath() + ".cluster-work");
}

std::optional<QByteArray> WorkFolder::read(const QString& name) const {
    QFile file(m_folder.filePath(name));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray checksum = file.read(QCryptographicHash::hashLength(QCryptographicHash::Sha256));
    QByteArray content = file.readAll();
    return checksum == checksumOf(content) ? std::optional(std::move(content)) : std::nullopt;
}

void WorkFolder::write(const QString& name, const QByteArray& content) const {
    replaceFile(m_folder.filePath(name), checksumOf(content) + content);
}

std::optional<ClusterOptions> WorkFolder::options() const {
    const std::optional<QByteArray> bytes = read(optionsName);
    if (!bytes)
        return std::nullopt;
    Unpacker unpacker(*bytes);
    return ClusterOptions{QString::fromUtf8(unpacker.takeBytes()), static_cast<int>(unpacker.takeNumber())};
}

void WorkFolder::writeOptions(const ClusterOptions& options) const {
    // It holds everybody's source.
    if (!m_folder.exists())
        m_folder.mkdir(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    Packer packer;
    packer.addBytes(options.sbatch.toUtf8());
    packer.addNumber(options.tasks);
    write(optionsName, packer.bytes());
}

std::optional<JobBatch> WorkFolder::batch() const {
    const std::optional<QByteArray> bytes = read("batch");
    if (!bytes)
        return std::nullopt;
    Unpacker unpacker(*bytes);
    JobBatch batch{QString::fromUtf8(unpacker.takeBytes()), unpacker.takeBytes(),
                   static_cast<int>(unpacker.takeNumber())};
    while (!unpacker.isAtEnd())
        batch.tables.push_back(unpacker.takeScheduledMatch());
    return batch;
}

void WorkFolder::writeBatch(const JobBatch& batch) const {
    Packer packer;
    packer.addBytes(batch.jobName.toUtf8());
    packer.addBytes(batch.basis);
    packer.addNumber(batch.pieceSize);
    for (const ScheduledMatch& table : batch.tables)
        packer.addScheduledMatch(table);
    write("batch", packer.bytes());
}

std::set<WorkFolder::Span> WorkFolder::spans() const {
    std::set<Span> spans;
    for (const QString& name : QDir(path()).entryList({"*-*.records"}, QDir::Files, QDir::NoSort)) {
        const QString range = name.section(u'.', 0, 0);
        spans.emplace(range.section(u'-', 0, 0).toInt(), range.section(u'-', 1).toInt());
    }
    return spans;
}

std::vector<MatchRecord> WorkFolder::records(Span span) const {
    const QByteArray bytes = read(nameOfSpan(span)).value_or(QByteArray());
    std::vector<MatchRecord> records;
    for (Unpacker unpacker(bytes); !unpacker.isAtEnd();)
        records.push_back(unpacker.takeRecord());
    return records;
}

void WorkFolder::writeRecords(std::span<const MatchRecord> records) const {
    Packer packer;
    for (const MatchRecord& record : records)
        packer.addRecord(record);
    write(nameOfSpan({records.front().result.slot.number, records.back().result.slot.number}),
          packer.bytes());
}

void WorkFolder::discard(Span span) const {
    QFile::remove(m_folder.filePath(nameOfSpan(span)));
}

int WorkFolder::stored() const {
    return read("stored").value_or("0").toInt();
}

void WorkFolder::writeStored(int match) const {
    write("stored", QByteArray::number(match));
}

std::optional<QString> WorkFolder::takeFailure(int piece) const {
    const std::optional<QByteArray> message = read(nameOfFailure(piece));
    if (!message)
        return std::nullopt;
    QFile::remove(m_folder.filePath(nameOfFailure(piece)));
    return QString::fromUtf8(*message);
}

void WorkFolder::writeFailure(int piece, const QString& message) const {
    write(nameOfFailure(piece), message.toUtf8());
}

QString WorkFolder::logOf(int piece) const {
    QFile file(m_folder.filePath(QString("task-%1.log").arg(piece)));
    return file.open(QIODevice::ReadOnly) ? printable(decodeText(file.readAll().right(2000))).trimmed()
                                          : QString();
}

void WorkFolder::clear() const {
    for (const QString& name : QDir(path()).entryList(QDir::Files | QDir::Hidden)) {
        if (name != QLatin1String(optionsName))
            QFile::remove(m_folder.filePath(name));
    }
}

void WorkFolder::remove() const {
    QDir(path()).removeRecursively();
}

} // namespace ringside::cluster
