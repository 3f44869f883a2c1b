#include "bots/Answers.h"
#include "fuzz/Fuzzing.h"
#include "play/Rules.h"
#include "sandbox/LineBuffer.h"

using namespace ringside;

// The first byte picks the game, and the rest is all that one program prints as it plays every seat.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::Input input(data, size);
    const Game& game = *allGames()[input.takeByte() % allGames().size()];
    const Rules rules(game, *formatsFor(game).front(), {}, 1);
    const std::unique_ptr<GameState> state =
        game.start({&rules.settings, std::vector<EntrantId>(game.seats().fewest), 1, {}});
    while (!state->isOver()) {
        if (state->isBetweenTurns()) {
            state->beginTurn();
            continue;
        }
        try {
            const std::optional<QByteArray> line = takeLine(input.rest, true);
            if (!line)
                break;
            fuzz::require(!line->contains('\n') && !line->trimmed().isEmpty());
            const Move move = moveFromAnswer(*line, game, state->question());
            fuzz::require(state->question().allows(move));
            state->answer(move);
        } catch (const Fault& fault) {
            fuzz::require(fault.cause.size() < 100 && !fault.cause.contains(u'\n') &&
                          !fault.cause.contains(u'\x1b'));
            if (fault.verdict == Verdict::Output)
                break;
        }
    }
    return 0;
}
