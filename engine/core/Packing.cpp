#include "core/Packing.h"

#include "core/Error.h"
#include "core/Text.h"

namespace ringside {
namespace {

constexpr unsigned bitsInDigit = 7;
constexpr unsigned moreDigits = 0x80;

[[noreturn]] void throwUnreadablePacking() {
    throw Error(Text::tr("A saved result is damaged and cannot be read."));
}

} // namespace

void Packer::addNumber(qint64 value) {
    auto bits = static_cast<quint64>(value) << 1U;
    for (bits = value < 0 ? ~bits : bits; bits >= moreDigits; bits >>= bitsInDigit)
        m_bytes.push_back(static_cast<char>(bits | moreDigits));
    m_bytes.push_back(static_cast<char>(bits));
}

qint64 Unpacker::takeNumber() {
    quint64 bits = 0;
    for (unsigned shift = 0; shift < 64 && !m_rest.isEmpty(); shift += bitsInDigit) {
        const auto digit = static_cast<unsigned char>(m_rest.front());
        m_rest = m_rest.sliced(1);
        bits |= quint64{digit & ~moreDigits} << shift;
        if (digit < moreDigits)
            return static_cast<qint64>((bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U);
    }
    throwUnreadablePacking();
}

int Unpacker::takeBetween(int lowest, qint64 highest) {
    const qint64 value = takeNumber();
    if (value < lowest || value > highest)
        throwUnreadablePacking();
    return static_cast<int>(value);
}

std::optional<int> Unpacker::takeOptional() {
    const int value = takeBetween(-1);
    return value < 0 ? std::nullopt : std::optional(value);
}

void Packer::addBytes(QByteArrayView bytes) {
    addNumber(bytes.size());
    m_bytes.append(bytes.begin(), bytes.end());
}

QByteArray Unpacker::takeBytes() {
    const int size = takeCount();
    if (size > m_rest.size())
        throwUnreadablePacking();
    return std::exchange(m_rest, m_rest.sliced(size)).first(size).toByteArray();
}

void Packer::addSlot(const Slot& slot) {
    for (const int part : {slot.number, slot.partCode(), slot.round, slot.table, slot.deal, slot.rotation})
        addNumber(part);
}

Slot Unpacker::takeSlot() {
    Slot slot{takeBetween(0)};
    if (!slot.setPartCode(takeNumber()))
        throwUnreadablePacking();
    for (int* part : {&slot.round, &slot.table, &slot.deal, &slot.rotation})
        *part = takeBetween(0);
    return slot;
}

void Packer::addResult(const MatchResult& result) {
    addSlot(result.slot);
    addNumber(static_cast<int>(result.decidedBy));
    addNumber(std::ssize(result.seats));
    for (const SeatResult& seat : result.seats) {
        for (const Score part :
             std::initializer_list<Score>{seat.entrant, seat.score, seat.rank, static_cast<int>(seat.verdict),
                                          seat.lateAfter.value_or(-1)})
            addNumber(part);
    }
}

void Unpacker::takeResult(MatchResult& result) {
    result.slot = takeSlot();
    result.decidedBy = takeUpTo(DecidedBy::Bye);
    result.seats.resize(takeBetween(1, maxSeatsInMatch));
    for (SeatResult& seat : result.seats)
        seat = {takeBetween(0), takeNumber(), takeBetween(1, maxSeatsInMatch), takeUpTo(Verdict::Output),
                takeOptional()};
}

void Packer::addExchange(const std::vector<ProtocolLine>& exchange) {
    addNumber(std::ssize(exchange));
    for (const ProtocolLine& passed : exchange) {
        addNumber(static_cast<int>(passed.direction));
        addNumber(passed.seat);
        addBytes(passed.line);
    }
}

std::vector<ProtocolLine> Unpacker::takeExchange() {
    std::vector<ProtocolLine> exchange(takeCount());
    for (ProtocolLine& passed : exchange)
        passed = {takeUpTo(ProtocolLine::Direction::FrameShown), takeBetween(0, maxSeatsInMatch),
                  takeBytes()};
    return exchange;
}

void Packer::addFrames(const std::vector<Frame>& frames) {
    addNumber(std::ssize(frames));
    for (const Frame& frame : frames) {
        addNumber(frame.turn);
        addNumber(frame.seat.value_or(-1));
        addBytes(frame.content.toCborValue().toCbor());
    }
}

std::vector<Frame> Unpacker::takeFrames() {
    std::vector<Frame> frames(takeCount());
    for (Frame& frame : frames)
        frame = {takeBetween(0), takeOptional(), intactCbor(takeBytes()).toMap()};
    return frames;
}

void Packer::addTurnNotes(const std::vector<TurnNote>& notes) {
    addNumber(std::ssize(notes));
    for (const TurnNote& note : notes) {
        for (const int part : {note.turn, note.seat, note.milliseconds, static_cast<int>(note.votes.size())})
            addNumber(part);
        for (const Move vote : note.votes)
            addNumber(vote);
        addBytes(note.output);
    }
}

std::vector<TurnNote> Unpacker::takeTurnNotes(int seats) {
    std::vector<TurnNote> notes(takeCount());
    for (int turn = 0; TurnNote & note : notes) {
        note.turn = turn = takeBetween(turn);
        note.seat = takeBetween(0, seats - 1);
        note.milliseconds = takeBetween(0);
        note.votes.resize(takeCount());
        for (Move& vote : note.votes)
            vote = static_cast<Move>(takeBetween(0, std::numeric_limits<Move>::max()));
        note.output = takeBytes();
    }
    return notes;
}

void Packer::addRecord(const MatchRecord& record) {
    addResult(record.result);
    addBytes(record.gameFailure.isEmpty() ? QByteArray() : record.gameFailure.cbor().toCbor());
    addNumber(std::ssize(record.playthroughs));
    for (const Playthrough& playthrough : record.playthroughs) {
        addBytes(playthrough.log.encoded());
        addExchange(playthrough.exchange);
        addFrames(playthrough.frames);
        addTurnNotes(playthrough.turnNotes);
        for (const SeatNote& note : playthrough.notes) {
            addNumber(static_cast<int>(note.verdict));
            addBytes(note.cause.cbor().toCbor());
            addBytes(note.output);
        }
    }
}

MatchRecord Unpacker::takeRecord() {
    MatchRecord record;
    takeResult(record.result);
    if (const QByteArray failure = takeBytes(); !failure.isEmpty())
        record.gameFailure = Message::fromCbor(intactCbor(failure));
    for (int playthroughs = takeCount(); playthroughs > 0; --playthroughs) {
        Playthrough& playthrough = record.playthroughs.emplace_back();
        playthrough.log = MoveLog::decoded(takeBytes());
        playthrough.exchange = takeExchange();
        playthrough.frames = takeFrames();
        playthrough.turnNotes = takeTurnNotes(static_cast<int>(record.result.seats.size()));
        playthrough.notes.resize(record.result.seats.size());
        for (SeatNote& note : playthrough.notes)
            note = {takeUpTo(Verdict::Output), Message::fromCbor(intactCbor(takeBytes())), takeBytes()};
    }
    return record;
}

QCborValue intactCbor(const QByteArray& bytes) {
    QCborParserError parsing;
    const QCborValue value = QCborValue::fromCbor(bytes, &parsing);
    return parsing.error == QCborError::NoError ? value : QCborValue();
}

} // namespace ringside
