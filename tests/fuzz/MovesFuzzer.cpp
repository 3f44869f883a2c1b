#include "core/Error.h"
#include "core/Packing.h"
#include "fuzz/Fuzzing.h"
#include "model/Rules.h"

using namespace ringside;

// Two bytes pick the game and the seats, and the rest is a match's stored moves, or its whole record.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::Input input(data, size);
    const Game& game = *gamesWithBuiltins()[input.takeByte() % gamesWithBuiltins().size()];
    const int seats = std::min(game.seats().min + input.takeByte() % 5, game.seats().max);
    const Rules rules(game, *formatsFor(game).front(), {}, 1);
    const std::unique_ptr<Transcript> transcript =
        game.transcript({&rules.settings, std::vector<EntrantId>(seats), 1, {}}, QStringList(seats, "bot"));
    try {
        const MoveLog log = MoveLog::decoded(input.rest);
        fuzz::require(MoveLog::decoded(log.encoded()) == log);
        transcript->read({log}, LogReader::allTurns);
    } catch (const Error& error) {
        fuzz::require(!error.message().isEmpty());
    }
    try {
        const MatchRecord record = Unpacker(input.rest).takeRecord();
        Packer packer;
        packer.addRecord(record);
        fuzz::require(Unpacker(packer.bytes()).takeRecord().result == record.result);
    } catch (const Error& error) {
        fuzz::require(!error.message().isEmpty());
    }
    // Whatever was read before a fault can be shown.
    for (int turn = 0; turn < transcript->turnCount(); ++turn)
        fuzz::require(!transcript->turnText(turn).isEmpty());
    for (int row = 0; row < transcript->rowCount(); ++row) {
        for (int column = 0; column < std::ssize(transcript->columns()); ++column)
            plainText(transcript->cell(row, column));
    }
    return 0;
}
