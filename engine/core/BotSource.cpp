#include "core/BotSource.h"

#include <QCryptographicHash>

namespace ringside {

const BotFile* BotSource::entryFile() const {
    const auto file = std::ranges::find(files, entry, &BotFile::path);
    return file == files.end() ? nullptr : &*file;
}

QString BotSource::hash() const {
    const auto hashOf = [](const QByteArray& bytes) {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    };
    QByteArray list;
    for (const BotFile& file : files)
        list += hashOf(file.content) + "  " + file.path.toUtf8() + '\n';
    return files.empty() ? QString() : hashOf(files.size() == 1 ? files.front().content : list);
}

bool BotSource::isPlayedByPerson() const {
    return (interface == Interface::Builtin && entry == humanName) ||
           std::ranges::any_of(members, &BotSource::isPlayedByPerson);
}

bool BotSource::isSameBotAs(const BotSource& other) const {
    return entry == other.entry && function == other.function && files == other.files &&
           std::ranges::equal(members, other.members, &BotSource::isSameBotAs);
}

} // namespace ringside
