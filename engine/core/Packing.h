#pragma once

#include "core/Match.h"

namespace ringside {

/// Writes values compactly, as docs/file-format.md describes.
class Packer {
public:
    void addNumber(qint64 value);
    void addBytes(QByteArrayView bytes);
    void addResult(const MatchResult& result);
    void addExchange(const std::vector<ProtocolLine>& exchange);
    void addFrames(const std::vector<Frame>& frames);
    void addTurnNotes(const std::vector<TurnNote>& notes);
    void addRecord(const MatchRecord& record);

    QByteArray bytes() const { return QByteArray::fromStdString(m_bytes); }

private:
    void addSlot(const Slot& slot);

    std::string m_bytes;
};

/// Reads them back. Throws Error for bytes that a Packer cannot have written.
class Unpacker {
public:
    /// `bytes` must outlive it.
    explicit Unpacker(QByteArrayView bytes) : m_rest(bytes) {}

    bool isAtEnd() const { return m_rest.isEmpty(); }

    qint64 takeNumber();
    QByteArray takeBytes();
    /// Into one that may be used again, since millions are read in a row.
    void takeResult(MatchResult& result);
    std::vector<ProtocolLine> takeExchange();
    std::vector<Frame> takeFrames();
    std::vector<TurnNote> takeTurnNotes(int seats);
    MatchRecord takeRecord();

private:
    int takeBetween(int lowest, qint64 highest = std::numeric_limits<int>::max());
    /// The length of a list, each of whose items takes a byte at least.
    int takeCount() { return takeBetween(0, m_rest.size()); }
    template <typename Enum>
    Enum takeUpTo(Enum last) {
        return static_cast<Enum>(takeBetween(0, static_cast<int>(last)));
    }
    std::optional<int> takeOptional();
    Slot takeSlot();

    QByteArrayView m_rest;
};

/// Undefined if `bytes` are damaged. Qt would give what it had read so far, which is not safe to use.
QCborValue intactCbor(const QByteArray& bytes);

} // namespace ringside
