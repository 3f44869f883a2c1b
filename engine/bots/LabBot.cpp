#include "bots/LabBot.h"

#include "bots/CHost.h"
#include "games/rps/RpsState.h"

namespace ringside {
namespace {

class LabPlayer : public CHostPlayer {
public:
    LabPlayer(const Program& program, const Seat& seat)
        : CHostPlayer(program, seat, {"RINGSIDE_ROUNDS=" + seat.settings->text("rounds")}) {}

    Move decide(const Question& question) override {
        const auto& round = static_cast<const rps::RpsQuestion&>(question);
        const std::int32_t answer = ask({round.turn, round.ownLast, round.opponentLast});
        return answer >= rps::Rock && answer <= rps::Scissors ? static_cast<Move>(answer)
                                                              : Move{rps::Unknown};
    }
};

} // namespace

BotPointer labBot(Program program) {
    return std::make_shared<ProgramBot<LabPlayer>>(std::move(program));
}

} // namespace ringside
