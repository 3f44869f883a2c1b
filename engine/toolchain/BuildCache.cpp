#include "toolchain/BuildCache.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace ringside::buildCache {
namespace {

constexpr int layout = 2;
constexpr auto algorithm = QCryptographicHash::Sha256;

QDir folderOf(int version) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/ringside/builds-" +
           QString::number(version);
}

QByteArray entryName(const QByteArray& key) {
    return QCryptographicHash::hash(key, algorithm).toHex();
}

/// It covers the name too, so that one entry cannot pass for another.
QByteArray checksum(const QByteArray& name, const QByteArray& value) {
    return QCryptographicHash::hash(name + value, algorithm);
}

} // namespace

std::optional<QByteArray> read(const QByteArray& key) {
    const QByteArray name = entryName(key);
    QFile file(folderOf(layout).filePath(name));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray expected = file.read(QCryptographicHash::hashLength(algorithm));
    QByteArray value = file.readAll();
    if (checksum(name, value) != expected)
        return std::nullopt;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return value;
}

void write(const QByteArray& key, const QByteArray& value) {
    const QByteArray name = entryName(key);
    QSaveFile file(folderOf(layout).filePath(name));
    if (!folderOf(layout).mkpath(".") || !file.open(QIODevice::WriteOnly))
        return;
    // Students' compiled work is nobody else's to read.
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    file.write(checksum(name, value));
    file.write(value);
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
