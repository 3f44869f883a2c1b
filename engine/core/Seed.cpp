#include "core/Seed.h"

#include <QRandomGenerator>
#include <QVarLengthArray>
#include <QtEndian>

#include <array>

#include <sodium/crypto_shorthash_siphash24.h>

namespace ringside {

Seed deriveSeed(Seed key, SeedPurpose purpose, std::initializer_list<std::int64_t> path) {
    std::array<unsigned char, crypto_shorthash_siphash24_KEYBYTES> secret{};
    qToLittleEndian<quint64>(key, secret.data());
    secret[sizeof(Seed)] = static_cast<unsigned char>(purpose);

    QVarLengthArray<unsigned char, 64> message(static_cast<qsizetype>(path.size() * sizeof(qint64)));
    for (unsigned char* place = message.data(); const std::int64_t step : path)
        qToLittleEndian<qint64>(step, std::exchange(place, place + sizeof step));

    std::array<unsigned char, crypto_shorthash_siphash24_BYTES> hash{};
    crypto_shorthash_siphash24(hash.data(), message.data(), message.size(), secret.data());
    return qFromLittleEndian<quint64>(hash.data());
}

Seed freshSeed() {
    return QRandomGenerator::system()->generate64();
}

QString shortSeed(Seed seed) {
    return QString::number(seed >> 33U);
}

} // namespace ringside
