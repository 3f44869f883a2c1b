#include "run/cluster/WorkFolder.h"

#include "core/Encoding.h"
#include "core/Packing.h"
#include "core/Text.h"
#include "platform/OutputFile.h"

#include <QCborArray>
#include <QCryptographicHash>

namespace ringside::cluster {
namespace {

constexpr auto optionsName = "options";

/// With the version and the layout, so that only the same Ringside reads it.
QByteArray checksumOf(const QByteArray& content) {
    return QCryptographicHash::hash(RINGSIDE_VERSION " CBOR" + content, QCryptographicHash::Sha256);
}

/// Encoded by itself, since a batch may have too many to hold them all as QCborArrays.
QByteArray encodedTable(const ScheduledMatch& table) {
    const Slot& slot = table.slot;
    QCborArray entrants;
    for (const EntrantId entrant : table.entrants)
        entrants << entrant;
    return QCborValue(QCborArray{slot.number, slot.partCode(), slot.round, slot.table, slot.deal,
                                 slot.rotation, entrants, table.isBye, table.replays.value_or(-1)})
        .toCbor();
}

ScheduledMatch decodedTable(const QByteArray& bytes) {
    const QCborValue fields = QCborValue::fromCbor(bytes);
    const auto number = [&](int index) { return static_cast<int>(fields[index].toInteger()); };
    ScheduledMatch table{{number(0), Section::Main, number(2), number(3), number(4), number(5)},
                         {},
                         fields[7].toBool(),
                         number(8) < 0 ? std::nullopt : std::optional(number(8))};
    table.slot.setPartCode(number(1));
    for (const QCborValue entrant : fields[6].toArray())
        table.entrants.push_back(static_cast<EntrantId>(entrant.toInteger()));
    return table;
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

QCborValue WorkFolder::read(const QString& name) const {
    QFile file(m_folder.filePath(name));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray checksum = file.read(QCryptographicHash::hashLength(QCryptographicHash::Sha256));
    const QByteArray content = file.readAll();
    return checksum == checksumOf(content) ? QCborValue::fromCbor(content) : QCborValue();
}

void WorkFolder::write(const QString& name, const QCborValue& value) const {
    const QByteArray content = value.toCbor();
    replaceFile(m_folder.filePath(name), checksumOf(content) + content);
}

std::optional<ClusterOptions> WorkFolder::options() const {
    const QCborValue fields = read(optionsName);
    if (fields.isUndefined())
        return std::nullopt;
    return ClusterOptions{fields[0].toString(), static_cast<int>(fields[1].toInteger())};
}

void WorkFolder::writeOptions(const ClusterOptions& options) const {
    // It holds everybody's source.
    if (!m_folder.exists())
        m_folder.mkdir(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    write(optionsName, QCborArray{options.sbatch, options.tasks});
}

std::optional<JobBatch> WorkFolder::batch() const {
    const QCborValue fields = read("batch");
    if (fields.isUndefined())
        return std::nullopt;
    JobBatch batch{fields[0].toString(), fields[1].toByteArray(), static_cast<int>(fields[2].toInteger())};
    for (const QCborValue table : fields[3].toArray())
        batch.tables.push_back(decodedTable(table.toByteArray()));
    return batch;
}

void WorkFolder::writeBatch(const JobBatch& batch) const {
    QCborArray tables;
    for (const ScheduledMatch& table : batch.tables)
        tables << encodedTable(table);
    write("batch", QCborArray{batch.jobName, batch.basis, batch.pieceSize, tables});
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
    const QByteArray bytes = read(nameOfSpan(span)).toByteArray();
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
    return static_cast<int>(read("stored").toInteger());
}

void WorkFolder::writeStored(int match) const {
    write("stored", match);
}

std::optional<QString> WorkFolder::takeFailure(int piece) const {
    const QCborValue message = read(nameOfFailure(piece));
    if (message.isUndefined())
        return std::nullopt;
    QFile::remove(m_folder.filePath(nameOfFailure(piece)));
    return message.toString();
}

void WorkFolder::writeFailure(int piece, const QString& message) const {
    write(nameOfFailure(piece), message);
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
