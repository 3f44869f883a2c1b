#include "bots/LabBot.h"

#include "bots/CHost.h"
#include "bots/LabSimul.h"
#include "games/rps/RpsState.h"

namespace ringside {
namespace {

class LabPlayer : public CHostPlayer {
public:
    LabPlayer(const Program& program, const Seat& seat) : CHostPlayer(program, seat) {}

    Move decide(const Question& question) override {
        const auto& round = static_cast<const rps::RpsQuestion&>(question);
        const std::int32_t answer = ask({round.turn, round.ownLast, round.opponentLast});
        return answer >= rps::Rock && answer <= rps::Scissors ? static_cast<Move>(answer)
                                                              : Move{rps::Unknown};
    }
};

class LabBot : public ProgramBot<LabPlayer> {
public:
    LabBot(const Program& program, int stateBytes)
        : ProgramBot(program),
          m_simulPlayer(stateBytes > 0 ? labSimulPlayer(program, stateBytes) : nullptr) {}

    const SimulPlayer* simulPlayer() const override { return m_simulPlayer.get(); }

private:
    std::unique_ptr<SimulPlayer> m_simulPlayer;
};

} // namespace

BotPointer labBot(const Program& program, int stateBytes) {
    return std::make_shared<LabBot>(program, stateBytes);
}

} // namespace ringside
