#include "store/MatchRows.h"

#include "core/Error.h"
#include "core/Packing.h"
#include "core/Text.h"
#include "store/Database.h"
#include "store/EntrantRows.h"

namespace ringside {
namespace {

template <typename List>
QByteArray packed(void (Packer::*add)(const List&), const List& list) {
    Packer packer;
    (packer.*add)(list);
    return packer.bytes();
}

} // namespace

void insertMatches(const Database& database, std::span<const MatchRecord> records,
                   const std::vector<Entrant>& entrants) {
    Packer results;
    QVariantList playthroughs;
    QVariantList notes;
    QVariantList exchanges;
    QVariantList frames;
    QVariantList turnNotes;
    for (const auto& [result, played, failure] : records) {
        for (const SeatResult& seat : result.seats) {
            if (seat.lateAfter)
                insertEntrant(database, seat.entrant, entrants.at(seat.entrant));
        }
        results.addResult(result);
        const int number = result.slot.number;
        for (int playthrough = 0; playthrough < std::ssize(played); ++playthrough) {
            playthroughs << number << playthrough << played[playthrough].log.encoded();
            if (!played[playthrough].exchange.empty())
                exchanges << number << playthrough
                          << packed(&Packer::addExchange, played[playthrough].exchange);
            if (!played[playthrough].frames.empty())
                frames << number << playthrough << packed(&Packer::addFrames, played[playthrough].frames);
            if (!played[playthrough].turnNotes.empty())
                turnNotes << number << playthrough
                          << packed(&Packer::addTurnNotes, played[playthrough].turnNotes);
            for (int seat = 0; seat < std::ssize(played[playthrough].notes); ++seat) {
                if (const SeatNote& note = played[playthrough].notes[seat]; note != SeatNote{})
                    notes << number << playthrough << seat << keyOf(note.verdict) << storedValue(note.cause)
                          << note.output;
            }
        }
    }
    database.run("INSERT INTO results VALUES (?, ?)", {records.back().result.slot.number, results.bytes()});
    database.insertRows("attempts", 3, playthroughs);
    database.insertRows("exchanges", 3, exchanges);
    database.insertRows("frames", 3, frames);
    database.insertRows("turn_notes", 3, turnNotes);
    database.insertRows("notes", 6, notes);
}

QByteArrayList selectPackedResults(const Database& database) {
    QByteArrayList pieces;
    for (Statement row = database.run("SELECT packed FROM results ORDER BY last"); row.next();)
        pieces << row.bytes(0);
    return pieces;
}

void splitResultsAfter(const Database& database, int match) {
    QByteArray bytes;
    if (Statement row =
            database.run("SELECT packed FROM results WHERE last >= ? ORDER BY last LIMIT 1", {match});
        row.next())
        bytes = row.bytes(0);
    std::array<Packer, 2> parts;
    MatchResult result;
    for (Unpacker unpacker(bytes); !unpacker.isAtEnd();) {
        unpacker.takeResult(result);
        parts[result.slot.number > match ? 1 : 0].addResult(result);
    }
    if (!parts[0].bytes().isEmpty() && !parts[1].bytes().isEmpty())
        database.run("INSERT OR REPLACE INTO results VALUES (?, ?), (?, ?)",
                     {match, parts[0].bytes(), result.slot.number, parts[1].bytes()});
}

MatchRecord selectRecord(const Database& database, const MatchResult& result) {
    MatchRecord record{result, {}};
    const int number = result.slot.number;
    const auto requireSeat = [&](std::size_t playthrough, std::size_t seat) {
        if (playthrough >= record.playthroughs.size() || seat >= result.seats.size())
            throw Error(
                Text::tr("The saved data of match %1 refers to a seat that does not exist.").arg(number));
    };
    Statement playthrough =
        database.run("SELECT moves, said FROM attempts LEFT JOIN exchanges USING (number, "
                     "attempt) WHERE number = ? ORDER BY attempt",
                     {number});
    while (playthrough.next()) {
        record.playthroughs.push_back(
            {MoveLog::decoded(playthrough.bytes(0)), std::vector<SeatNote>(result.seats.size())});
        if (const QByteArray passed = playthrough.bytes(1); !passed.isEmpty())
            record.playthroughs.back().exchange = Unpacker(passed).takeExchange();
        for (const ProtocolLine& passed : record.playthroughs.back().exchange)
            requireSeat(0, passed.seat);
    }
    // One that a disqualified bot has forfeited was not played.
    if (record.playthroughs.empty() && !result.isBye() &&
        std::ranges::count(result.seats, Verdict::Illegal, &SeatResult::verdict) == 0)
        throw Error(Text::tr("Match %1 has no moves.").arg(number));
    Statement note =
        database.run("SELECT attempt, seat, verdict, cause, output FROM notes WHERE number = ?", {number});
    while (note.next()) {
        requireSeat(note.integer(0), note.integer(1));
        record.playthroughs[note.integer(0)].notes[note.integer(1)] = {fromKey<Verdict>(note.text(2)),
                                                                       note.message(3), note.bytes(4)};
    }
    return record;
}

void selectFramesAndTurnNotes(const Database& database, MatchRecord& record) {
    for (const bool areFrames : {true, false}) {
        Statement row = database.run(
            QString("SELECT attempt, packed FROM %1 WHERE number = ? AND attempt BETWEEN 0 AND ?")
                .arg(areFrames ? "frames" : "turn_notes"),
            {record.result.slot.number, record.lastPlaythrough()});
        while (row.next()) {
            const QByteArray bytes = row.bytes(1);
            Playthrough& playthrough = record.playthroughs.at(row.integer(0));
            if (areFrames)
                playthrough.frames = Unpacker(bytes).takeFrames();
            else
                playthrough.turnNotes =
                    Unpacker(bytes).takeTurnNotes(static_cast<int>(record.result.seats.size()));
        }
    }
}

void insertHeldMatches(const Database& database, std::span<const MatchRecord> records) {
    Statement insert = database.prepare("INSERT OR REPLACE INTO held_matches VALUES (?, ?, ?)");
    for (const MatchRecord& record : records)
        insert.run(
            {record.result.slot.number, !record.gameFailure.isEmpty(), packed(&Packer::addRecord, record)});
}

std::vector<MatchRecord> selectHeldMatches(const Database& database, bool onlyWaiting) {
    std::vector<MatchRecord> records;
    for (Statement row = database.run("SELECT packed FROM held_matches WHERE waiting >= ? ORDER BY number",
                                      {onlyWaiting});
         row.next();) {
        const QByteArray bytes = row.bytes(0);
        records.push_back(Unpacker(bytes).takeRecord());
    }
    return records;
}

} // namespace ringside
