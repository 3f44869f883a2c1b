#include "core/MoveLog.h"

#include "core/Error.h"
#include "core/Packing.h"
#include "core/Text.h"

#include <QCborArray>
#include <QCborValue>
#include <QtEndian>

#include <algorithm>
#include <bit>

namespace ringside {
namespace {

constexpr qsizetype logHeaderFields = 3;

void requireIntactLog(bool condition) {
    if (!condition)
        throw Error(Text::tr("The saved moves of this match are damaged."));
}

} // namespace

QByteArray MoveLog::encoded() const {
    const unsigned highest = moves.empty() ? 0U : *std::ranges::max_element(moves);
    // A power of two, so that a move is within one byte, or fills two.
    const std::size_t width = std::bit_ceil(static_cast<unsigned>(std::bit_width(highest | 1U)));
    QByteArray packed(static_cast<qsizetype>((moves.size() * width + 7) / 8), '\0');
    char* bytes = packed.data();
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const std::size_t bit = index * width;
        bytes[bit / 8] = static_cast<char>(bytes[bit / 8] | (moves[index] << (bit % 8)));
        if (width == 16)
            bytes[bit / 8 + 1] = static_cast<char>(moves[index] >> 8U);
    }

    QCborArray fields{static_cast<qint64>(moves.size()), static_cast<qint64>(width), packed};
    for (const Incident& incident : incidents)
        fields << static_cast<qint64>(incident.movesBefore) << static_cast<int>(incident.kind);
    return fields.toCborValue().toCbor();
}

MoveLog MoveLog::decoded(const QByteArray& bytes) {
    const QCborArray fields = intactCbor(bytes).toArray();
    requireIntactLog(fields.size() >= logHeaderFields && (fields.size() - logHeaderFields) % 2 == 0);
    // Qt would make an integer of any floating-point value, however large.
    for (const auto& field : fields)
        requireIntactLog(!field.isDouble());
    const qint64 count = fields[0].toInteger(-1);
    const qint64 width = fields[1].toInteger(-1);
    const QByteArray packed = fields[2].toByteArray();
    requireIntactLog(width == 1 || width == 2 || width == 4 || width == 8 || width == 16);
    requireIntactLog(count >= 0 && count <= packed.size() * 8 && (count * width + 7) / 8 == packed.size());

    MoveLog log;
    log.moves.reserve(count);
    const unsigned mask = (1U << width) - 1;
    for (qint64 bit = 0; bit < count * width; bit += width) {
        const char* start = packed.constData() + bit / 8;
        log.moves.push_back(
            width == 16 ? qFromLittleEndian<Move>(start)
                        : static_cast<Move>((static_cast<unsigned char>(*start) >> (bit % 8)) & mask));
    }

    qint64 earliest = 0;
    for (qsizetype field = logHeaderFields; field < fields.size(); field += 2) {
        const qint64 movesBefore = fields[field].toInteger(-1);
        const qint64 kind = fields[field + 1].toInteger(-1);
        requireIntactLog(movesBefore >= earliest && movesBefore <= count);
        requireIntactLog(kind == static_cast<int>(Incident::Kind::Forfeit));
        log.incidents.push_back({static_cast<std::size_t>(movesBefore), static_cast<Incident::Kind>(kind)});
        earliest = movesBefore;
    }
    return log;
}

} // namespace ringside
