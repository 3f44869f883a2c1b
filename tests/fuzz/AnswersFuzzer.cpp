#include "core/FrameContent.h"
#include "core/SafeSvg.h"
#include "fuzz/Fuzzing.h"
#include "games/Answers.h"
#include "games/referee/RefereeOutput.h"
#include "model/Rules.h"
#include "platform/LineBuffer.h"

#include <QJsonDocument>

using namespace ringside;

namespace {

void readAsFrame(const QByteArray& output) {
    const QJsonObject shown = QJsonDocument::fromJson(output).object();
    const FrameContent frame = FrameContent::of(frameOf(shown).content);
    fuzz::require(!isValidFrame(shown, 2) || frame.scores.empty() || frame.scores.size() == 2);
    fuzz::require(!frame.asText().contains(u'\x1b') && !safeSvg(frame.svg).contains("<image"));
}

void readAsReferee(const QByteArray& output) {
    try {
        for (const int seats : {2, 4}) {
            const std::optional<referee::SeatOutcomes> outcomes = referee::outcomesIn(output, "auto", seats);
            fuzz::require(!outcomes || std::ssize(*outcomes) == seats);
        }
        fuzz::require(referee::outcomesOfEnd(output, 3).size() == 3);
    } catch (const referee::RefereeError& error) {
        fuzz::require(!error.cause.isEmpty());
    }
}

} // namespace

// The first byte picks the game, and the rest is all that one program prints as it plays every seat.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::Input input(data, size);
    const Game& game = *gamesWithBuiltins()[input.takeByte() % gamesWithBuiltins().size()];
    readAsReferee(input.rest);
    readAsFrame(input.rest);
    const Rules rules(game, *formatsFor(game).front(), {}, 1);
    const std::unique_ptr<Referee> referee =
        game.start({&rules.settings, std::vector<EntrantId>(game.seats().min), 1, {}});
    for (Step next = referee->next(); !std::holds_alternative<step::Result>(next); next = referee->next()) {
        const auto* ask = std::get_if<step::Ask>(&next);
        if (ask == nullptr)
            continue;
        try {
            const std::optional<QByteArray> line = takeLine(input.rest, true);
            if (!line)
                break;
            fuzz::require(!line->contains('\n') && !line->trimmed().isEmpty());
            const Move move = moveFromAnswer(*line, game, *ask->question);
            fuzz::require(ask->question->allows(move));
            referee->answer(move);
        } catch (const Fault& fault) {
            fuzz::require(fault.cause.text().size() < 100 && !fault.cause.text().contains(u'\n') &&
                          !fault.cause.text().contains(u'\x1b'));
            if (fault.verdict == Verdict::Output)
                break;
        }
    }
    return 0;
}
