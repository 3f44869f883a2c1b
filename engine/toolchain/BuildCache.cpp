#include "toolchain/BuildCache.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace ringside::buildCache {
namespace {

constexpr int layout = 3;
constexpr auto algorithm = QCryptographicHash::Sha256;

QDir folderOf(int version) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/ringside/builds-" +
           QString::number(version);
}

QByteArray entryName(const QCborValue& key) {
    return QCryptographicHash::hash(key.toCbor(), algorithm).toHex();
}

/// It covers the name too, so that one entry cannot pass for another.
QByteArray checksum(const QByteArray& name, const QByteArray& value) {
    return QCryptographicHash::hash(name + value, algorithm);
}

} // namespace

std::optional<QCborValue> read(const QCborValue& key) {
    const QByteArray name = entryName(key);
    QFile file(folderOf(layout).filePath(name));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray expected = file.read(QCryptographicHash::hashLength(algorithm));
    const QByteArray value = file.readAll();
    if (checksum(name, value) != expected)
        return std::nullopt;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return QCborValue::fromCbor(value);
}

void write(const QCborValue& key, const QCborValue& value) {
    const QByteArray name = entryName(key);
    QSaveFile file(folderOf(layout).filePath(name));
    if (!folderOf(layout).mkpath(".") || !file.open(QIODevice::WriteOnly))
        return;
    // Students' compiled work is nobody else's to read.
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    const QByteArray bytes = value.toCbor();
    file.write(checksum(name, bytes) + bytes);
    file.commit();
}

void prune() {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (int version = 1; version <= layout; ++version) {
        for (const QFileInfo& entry : folderOf(version).entryInfoList(QDir::Files, QDir::NoSort)) {
            // A suffix marks a draft, which a killed run may have left. A live run only loses that entry.
            if (!entry.suffix().isEmpty() || entry.lastModified() < now.addDays(-60))
                QFile::remove(entry.filePath());
        }
    }
}

} // namespace ringside::buildCache
