#include "store/MatchRows.h"

#include "core/Error.h"
#include "core/Packing.h"
#include "core/Text.h"
#include "store/Database.h"
#include "store/EntrantRows.h"

namespace ringside {
namespace {

QByteArray packedExchange(const std::vector<Said>& exchange) {
    Packer packer;
    packer.addExchange(exchange);
    return packer.bytes();
}

} // namespace

void insertMatches(const Database& database, std::span<const MatchRecord> records) {
    Packer results;
    QVariantList attempts;
    QVariantList notes;
    QVariantList exchanges;
    for (const auto& [result, played, latecomers] : records) {
        // Their seats are the last.
        for (auto seat = result.seats.end() - std::ssize(latecomers); const Entrant& latecomer : latecomers)
            insertEntrant(database, seat++->entrant, latecomer);
        results.addResult(result);
        const int number = result.slot.number;
        for (int attempt = 0; attempt < std::ssize(played); ++attempt) {
            attempts << number << attempt << played[attempt].log.encoded();
            if (!played[attempt].exchange.empty())
                exchanges << number << attempt << packedExchange(played[attempt].exchange);
            for (int seat = 0; seat < std::ssize(played[attempt].notes); ++seat) {
                if (const SeatNote& note = played[attempt].notes[seat]; note != SeatNote{})
                    notes << number << attempt << seat << keyOf(note.verdict) << note.cause << note.output;
            }
        }
    }
    database.run("INSERT INTO results VALUES (?, ?)", {records.back().result.slot.number, results.bytes()});
    database.insertRows("attempts", 3, attempts);
    database.insertRows("exchanges", 3, exchanges);
    database.insertRows("notes", 6, notes);
}

QByteArrayList selectPackedResults(const Database& database) {
    QByteArrayList pieces;
    for (Statement row = database.run("SELECT packed FROM results ORDER BY last"); row.next();)
        pieces << row.bytes(0);
    return pieces;
}

MatchRecord selectRecord(const Database& database, const MatchResult& result) {
    MatchRecord record{result, {}};
    const int number = result.slot.number;
    const auto requireSeat = [&](std::size_t attempt, std::size_t seat) {
        if (attempt >= record.attempts.size() || seat >= result.seats.size())
            throw Error(Text::tr("Match %1 has a note on a seat that it does not have.").arg(number));
    };
    Statement attempt = database.run("SELECT moves, said FROM attempts LEFT JOIN exchanges USING (number, "
                                     "attempt) WHERE number = ? ORDER BY attempt",
                                     {number});
    while (attempt.next()) {
        record.attempts.push_back(
            {MoveLog::decoded(attempt.bytes(0)), std::vector<SeatNote>(result.seats.size())});
        if (const QByteArray said = attempt.bytes(1); !said.isEmpty())
            record.attempts.back().exchange = Unpacker(said).takeExchange();
        for (const Said& said : record.attempts.back().exchange)
            requireSeat(0, said.seat);
    }
    if (record.attempts.empty() && !result.isBye())
        throw Error(Text::tr("Match %1 has no moves.").arg(number));
    Statement note =
        database.run("SELECT attempt, seat, verdict, cause, output FROM notes WHERE number = ?", {number});
    while (note.next()) {
        requireSeat(note.integer(0), note.integer(1));
        record.attempts[note.integer(0)].notes[note.integer(1)] = {fromKey<Verdict>(note.text(2)),
                                                                   note.text(3), note.bytes(4)};
    }
    return record;
}

} // namespace ringside
